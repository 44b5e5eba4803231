package swbench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;

/** What a bot has in place of a process of its own: its streams, its environment and its end. */
final class Match {
    /** Unwinds a bot's threads where a process would be killed. So a bot never sees the end of its input. */
    static final class Over extends Error {
        private static final long serialVersionUID = 1;

        Over() {
            super(null, null, false, false);
        }
    }

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final long CPU_READ_EVERY_NANOS = 1000000;

    final Map<String, String> variables = new HashMap<>();
    volatile boolean isOver;
    private final Wire wire;
    private final long slowNanos;
    private volatile Thread reader;
    private long readAt, cpuReadAt, cpuAtRead, sleptNanos;

    Match(Wire wire) throws IOException {
        this.wire = wire;
        slowNanos = 1000000 * Long.parseLong(wire.readHeaderText());
        for (String entry = wire.readHeaderText(); !entry.isEmpty(); entry = wire.readHeaderText())
            variables.put(entry.substring(0, entry.lastIndexOf('=')), entry.substring(entry.lastIndexOf('=') + 1));
    }

    synchronized Over end() {
        isOver = true;
        notifyAll();
        return new Over();
    }

    synchronized Over exit() {
        signal(Wire.EXITED);
        return end();
    }

    synchronized void signal(int signal) {
        if (!isOver) wire.signal(signal);
    }

    void noteSleep(long millis) {
        sleptNanos += 1000000 * millis;
    }

    private void checkSpeed() {
        if (reader == null || System.nanoTime() - readAt <= slowNanos) return;
        // CPU time leaves out a busy machine's delays, but also the work of other threads.
        boolean isAlone = reader == Thread.currentThread() && Thread.activeCount() == 1;
        if (!isAlone || THREADS.getCurrentThreadCpuTime() - cpuAtRead + sleptNanos > slowNanos) signal(Wire.SLOW);
    }

    final InputStream input = new InputStream() {
        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            int count = isOver ? -1 : wire.read(bytes, start, length);
            if (count < 0 || isOver) throw end();
            readAt = System.nanoTime();
            if (reader != Thread.currentThread() || readAt - cpuReadAt > CPU_READ_EVERY_NANOS) {
                cpuAtRead = THREADS.getCurrentThreadCpuTime();
                cpuReadAt = readAt;
            }
            sleptNanos = 0;
            reader = Thread.currentThread();
            return count;
        }

        @Override
        public int available() throws IOException {
            int count = isOver ? -1 : wire.available();
            if (count < 0) throw end();
            return count;
        }

        @Override
        public void close() {
            signal(Wire.UNFIT);
        }
    };

    final OutputStream output = new OutputStream() {
        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            checkSpeed();
            for (int at = start; at < start + length; at++) {
                if ((bytes[at] & 0xff) > Wire.UNFIT) continue;
                signal(Wire.UNFIT);
                throw exit();
            }
            synchronized (Match.this) {
                if (isOver) throw new Over();
                wire.out.write(bytes, start, length);
            }
        }

        @Override
        public void close() {
            exit();
        }
    };

    /** Nobody reads the log of a warm match. */
    final OutputStream errors = new OutputStream() {
        @Override
        public void write(int oneByte) {
            write(null, 0, 0);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (isOver) throw new Over();
        }
    };
}
