import java.io.OutputStream;
import java.io.PrintStream;

/** A Batalja bot. Extend it, write {@link #think}, and call {@link #play} from main. Print whatever you like. */
public abstract class Bot {
    private static final PrintStream TO_ENGINE = System.out;

    // A stray line to the engine forfeits the game, so System.out goes where System.err does.
    static {
        if (System.getenv(Connection.GAME_VARIABLE) == null) System.setErr(LimitedOutput.of(System.err));
        System.setOut(System.err);
    }

    /** Decides this turn's orders. Your bot's fields last for one match. */
    public abstract void think(World world);

    /** Plays one match against the engine that started this program. */
    public final void play() {
        Connection engine = new Connection(System.in, TO_ENGINE);
        for (World world = engine.readTurn(); world != null; world = engine.readTurn()) {
            think(world);
            engine.endTurn();
        }
    }

    /**
     * Declares a number that {@code sw-bench tune} may fit, and returns its value for this match. The kit reads the
     * call in your source, so write out the name and the numbers: {@code double greed = parameter("greed", 1, 0, 4);}
     */
    public static double parameter(String name, double value, double min, double max) {
        String chosen = System.getenv("SW_BENCH_PARAM_".concat(name));
        return chosen == null ? value : Double.parseDouble(chosen);
    }

    /** Like {@link #parameter}, for a whole number: {@code int reserve = wholeParameter("reserve", 5, 0, 20);} */
    public static int wholeParameter(String name, int value, int min, int max) {
        return (int) parameter(name, value, min, max);
    }

    /** The real engines never read System.err, and a full pipe would stop the bot. On Windows a pipe holds 4 KB. */
    private static final class LimitedOutput extends OutputStream {
        private final PrintStream out;
        private int room = 3000;

        private LimitedOutput(PrintStream out) {
            this.out = out;
        }

        static PrintStream of(PrintStream out) {
            return new PrintStream(new LimitedOutput(out), true);
        }

        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            int count = Math.min(length, room);
            room -= count;
            if (count > 0) out.write(bytes, start, count);
        }
    }
}
