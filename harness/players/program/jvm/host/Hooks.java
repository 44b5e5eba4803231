package swbench;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** What a bot's classes call in place of the methods that concern the whole process. See rewrite.ts. */
public final class Hooks {
    static volatile Match match;

    private Hooks() {}

    public static void exit(int status) {
        throw match.exit();
    }

    public static String getenv(String name) {
        String value = match.variables.get(name);
        return value != null ? value : System.getenv(name);
    }

    public static Map<String, String> getenv() {
        Map<String, String> all = new HashMap<>(System.getenv());
        all.putAll(match.variables);
        return Collections.unmodifiableMap(all);
    }

    /** Many a thread sleeps in a loop that ignores interruptions. */
    public static void sleep(long millis) throws InterruptedException {
        try {
            if (!match.isOver) Thread.sleep(millis);
            match.noteSleep(millis);
        } finally {
            if (match.isOver) throw new Match.Over();
        }
    }

    public static int identityHash(Object object) {
        match.signal(Wire.UNFIT);
        throw match.exit();
    }
}
