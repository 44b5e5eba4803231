package swbench;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;

/**
 * The pipes to the harness, whose end is warm-jvm.ts. A match's input is a header of texts that each end with a zero
 * byte, an empty such text, what the judge writes, and a last zero byte. Nothing follows until CLEAN has been sent.
 */
final class Wire {
    /** Single bytes among the bot's output. */
    static final int CLEAN = 1, EXITED = 2, SLOW = 3, UNFIT = 4;

    final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private final FileInputStream in = new FileInputStream(FileDescriptor.in);
    private final byte[] buffer = new byte[1 << 16];
    private int position, filled;
    private boolean hasEnded;
    /** Java's streams ask what is available after each read, and the last read from the pipe has just told. */
    private boolean wasJustEmptied;

    synchronized String readHeaderText() throws IOException {
        hasEnded = false;
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        while (true) {
            if (position == filled) fill();
            byte next = buffer[position++];
            if (next == 0) return text.toString("UTF-8");
            text.write(next);
        }
    }

    /** Returns -1 once the match has ended. */
    synchronized int read(byte[] bytes, int start, int length) throws IOException {
        int count = Math.min(length, buffered(true));
        if (count < 0) return -1;
        System.arraycopy(buffer, position, bytes, start, count);
        position += count;
        return count;
    }

    /** Returns -1 once the match has ended. */
    synchronized int available() throws IOException {
        if (position == filled && wasJustEmptied && !hasEnded) {
            wasJustEmptied = false;
            return 0;
        }
        return buffered(false);
    }

    synchronized void skipToEnd() throws IOException {
        while (buffered(true) >= 0) position = filled;
    }

    void signal(int signal) {
        try {
            out.write(signal);
        } catch (IOException harnessIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private int buffered(boolean mayWait) throws IOException {
        if (!hasEnded && position == filled && (mayWait || in.available() > 0)) fill();
        if (position < filled && buffer[filled - 1] == 0) {
            hasEnded = true;
            position = filled;
        }
        return hasEnded ? -1 : filled - position;
    }

    private void fill() throws IOException {
        position = 0;
        filled = in.read(buffer);
        wasJustEmptied = filled < buffer.length;
        if (filled < 0) Runtime.getRuntime().halt(0);
    }
}
