import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/** The lines of this turn's answer. The kit also gets lines of its own, which a real engine is never sent. */
final class Reply {
    private static final int MAX_FIGURES = 32, MAX_TEXT_LENGTH = 300;

    private final boolean isInKit = System.getenv(Connection.GAME_VARIABLE) != null;
    private final boolean wantsNotes = isInKit && System.getenv("SW_BENCH_NOTES") != null;
    private final StringBuilder lines = new StringBuilder();
    private final Map<String, Double> figures = new LinkedHashMap<>();
    private final Map<Integer, String> notes = new LinkedHashMap<>();
    private int badOrders;
    private String firstBadOrder;

    Reply() {
        if (isInKit) kitLine("stderr-is-limited").append('\n');
    }

    /** A count of 0 is left out. */
    void attack(Planet from, Planet to, int count) {
        lines.append("A ").append(from.name).append(' ').append(to.name);
        if (count > 0) lines.append(' ').append(count);
        lines.append('\n');
    }

    void message(String text) {
        lines.append("M ").append(text).append('\n');
    }

    void record(String name, double value) {
        if (isInKit && Double.isFinite(value) && (figures.size() < MAX_FIGURES || figures.containsKey(name))) {
            figures.put(name, value);
        }
    }

    void note(int planet, String text) {
        if (wantsNotes) notes.put(planet, text);
    }

    void badOrder(int time, String reason, String method, Object... arguments) {
        if (!isInKit || badOrders++ > 0) return;
        StringBuilder text = new StringBuilder(method).append('(');
        for (int i = 0; i < arguments.length; i++) {
            text.append(i == 0 ? "" : ", ").append(oneLine(String.valueOf(arguments[i])));
        }
        firstBadOrder = text.append(") at time ").append(time).append(" was ignored: ").append(reason).toString();
    }

    /** Ends the answer, and begins the next. */
    byte[] finish() {
        if (badOrders > 0 || !figures.isEmpty() || !notes.isEmpty()) addKitLines();
        byte[] bytes = lines.append("E\n").toString().getBytes(StandardCharsets.UTF_8);
        lines.setLength(0);
        return bytes;
    }

    private void addKitLines() {
        if (badOrders > 0) kitLine("bad-orders ").append(badOrders).append(' ').append(firstBadOrder).append('\n');
        for (String name : figures.keySet()) {
            kitLine("record ").append(figures.get(name)).append(' ').append(oneLine(name)).append('\n');
        }
        for (Integer planet : notes.keySet()) {
            kitLine("note ").append(planet).append(' ').append(oneLine(notes.get(planet))).append('\n');
        }
        badOrders = 0;
        figures.clear();
        notes.clear();
    }

    private StringBuilder kitLine(String kind) {
        return lines.append("@sw-bench ").append(kind);
    }

    private static String oneLine(String text) {
        return text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)).replace('\n', ' ').replace('\r', ' ');
    }
}
