package swbench;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** Plays one bot's matches in this JVM, each as if in a new process. It halts if it cannot clean up after one. */
public final class Host {
    private static final long THREADS_END_WITHIN_MS = 500;
    private static final long POLL_MS = 5;

    private final Wire wire = new Wire();
    private final Plan plan;
    private final String[] botArgs;
    private final Properties properties = System.getProperties();
    private final Locale locale = Locale.getDefault();
    private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
    private final Locale displayLocale = Locale.getDefault(Locale.Category.DISPLAY);
    private final ThreadGroup threads = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!Hooks.match.isOver) super.uncaughtException(thread, error);
        }
    };
    private BotLoader loader;
    private boolean mainHasReturned;

    private Host(String[] args) throws Exception {
        plan = new Plan(args[0]);
        botArgs = Arrays.copyOfRange(args, 1, args.length);
    }

    public static void main(String[] args) {
        try {
            Host host = new Host(args);
            do host.play(new Match(host.wire));
            while (host.cleanUp());
        } catch (Throwable error) {
            // The harness plays the match in a new JVM instead.
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private void play(final Match match) throws Exception {
        Hooks.match = match;
        System.setIn(new BufferedInputStream(match.input));
        System.setOut(new PrintStream(new BufferedOutputStream(match.output), true));
        System.setErr(new PrintStream(match.errors, true));
        System.setProperties((Properties) properties.clone());
        if (loader == null) loader = new BotLoader(plan);
        mainHasReturned = false;
        Thread main = new Thread(threads, "main") {
            @Override
            public void run() {
                runMain(match);
            }
        };
        main.setContextClassLoader(loader);
        main.start();
        synchronized (match) {
            while (!match.isOver && !mainHasReturned) match.wait();
            // A process lives for as long as any thread that is no daemon.
            while (!match.isOver && hasUserThread()) match.wait(POLL_MS);
        }
        match.exit();
        wire.skipToEnd();
    }

    private void runMain(Match match) {
        try {
            loader.runMain(botArgs.clone());
        } catch (ReflectiveOperationException | LinkageError failure) {
            // A new JVM might carry on with its other threads, so the harness lets one try.
            match.exit();
        } finally {
            synchronized (match) {
                mainHasReturned = true;
                match.notifyAll();
            }
        }
    }

    private boolean cleanUp() throws Exception {
        long until = System.nanoTime() + 1000000 * THREADS_END_WITHIN_MS;
        for (Thread[] left = liveThreads(); left.length > 0; left = liveThreads()) {
            if (System.nanoTime() > until) return false;
            threads.interrupt();
            left[0].join(POLL_MS);
        }
        Thread.setDefaultUncaughtExceptionHandler(null);
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.FORMAT, formatLocale);
        Locale.setDefault(Locale.Category.DISPLAY, displayLocale);
        TimeZone.setDefault(null);
        loader.clearStatics();
        if (!plan.keepsClasses) loader = null;
        if (plan.closesFiles) closeFiles();
        wire.signal(Wire.CLEAN);
        return true;
    }

    /** A file is closed when nothing refers to it any more. What was not flushed is lost, as at a kill. */
    private static void closeFiles() {
        System.setIn(null);
        System.setOut(null);
        System.setErr(null);
        System.gc();
    }

    private boolean hasUserThread() {
        for (Thread thread : liveThreads()) if (!thread.isDaemon()) return true;
        return false;
    }

    private Thread[] liveThreads() {
        Thread[] found = new Thread[threads.activeCount() + 8];
        return Arrays.copyOf(found, threads.enumerate(found));
    }
}
