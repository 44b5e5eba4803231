package swbench;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The bot's classes and how to treat them, as warm-plan.ts wrote it down. */
final class Plan {
    String mainClass;
    boolean keepsClasses, closesFiles;
    final List<URL> classPath = new ArrayList<>();
    final List<String> classesToReset = new ArrayList<>();
    final Map<String, byte[]> classes = new HashMap<>();

    Plan(String file) throws IOException {
        for (String line : Files.readAllLines(new File(file).toPath())) {
            String word = line.substring(0, line.indexOf(' ')), rest = line.substring(word.length() + 1);
            if (word.equals("main")) mainClass = rest;
            else if (word.equals("path")) classPath.add(new File(rest).getCanonicalFile().toURI().toURL());
            else if (word.equals("keep")) keepsClasses = true;
            else if (word.equals("reset")) classesToReset.add(rest);
            else if (word.equals("close")) closesFiles = true;
            else classes.put(rest.split(" ")[0], Base64.getDecoder().decode(rest.split(" ")[1]));
        }
    }
}
