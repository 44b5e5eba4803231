import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the engine's lines into a World, and writes the answers. It reads bytes, since strings are slow. */
final class Connection {
    /** The edition's name. The kit sets it, and the real engines do not. */
    static final String GAME_VARIABLE = "SW_BENCH_GAME";

    private final InputStream in;
    private final PrintStream out;
    private final Reply reply = new Reply();
    private final Map<Integer, Planet> planetsByName = new HashMap<>();
    private Fleet[] fleetsById = new Fleet[256];
    private World world;
    private Planet[] planets;
    private int[] previousPlayers;
    private int time = -1;

    /** It has input up to `filled`. The current line has been read up to `position`, and ends at `lineEnd`. */
    private byte[] buffer = new byte[1 << 14];
    private int position, lineEnd = -1, filled;

    Connection(InputStream in, PrintStream out) {
        this.in = in;
        this.out = out;
    }

    /** Waits for the next state. Returns null when the input ends. */
    World readTurn() {
        time++;
        List<Fleet> fleets = new ArrayList<>(64);
        List<String> messages = new ArrayList<>();
        int planetsRead = 0;
        for (int letter = world == null ? readMap() : nextLine(); letter != 'S'; letter = nextLine()) {
            if (letter == 'P') readPlanet(planets[planetsRead++]);
            else if (letter == 'F') fleets.add(readFleet());
            else if (letter == 'M') messages.add(restOfLine());
            else if (letter < 0) return null;
        }
        world.beginTurn(time, planets, fleets, messages);
        return world;
    }

    void endTurn() {
        byte[] answer = reply.finish();
        out.write(answer, 0, answer.length);
        out.flush();
    }

    /** Reads "U width height colour" and the first P lines, which show the edition. Returns the next line's letter. */
    private int readMap() {
        if (nextLine() < 0) return -1;
        int width = number();
        skipWord();
        int me = player();

        List<String[]> lines = new ArrayList<>();
        boolean hasTeammate = false, hasGrown = false;
        int letter = nextLine();
        for (; letter == 'P'; letter = nextLine()) {
            String[] words = restOfLine().split(" ");
            lines.add(words);
            hasTeammate |= playerOf(words[5].charAt(0)) > 2;
            hasGrown |= Integer.parseInt(words[4]) != Math.round(100 * Double.parseDouble(words[3]));
        }
        // The 2011 engine lets the homes grow once before the first state, and the rules page does not.
        String game = hasGrown ? "batalja" : "batalja-page";
        if (width > 100) game = hasTeammate ? "batalja-2v2" : "batalja-2024";
        // The kit also plays hand-made maps, where that sign may mislead.
        String named = System.getenv(GAME_VARIABLE);
        Rules rules = new Rules(named == null ? game : named, me);

        planets = new Planet[lines.size()];
        previousPlayers = new int[planets.length];
        for (int id = 0; id < planets.length; id++) {
            String[] words = lines.get(id);
            int name = Integer.parseInt(words[0]), x = Integer.parseInt(words[1]), y = Integer.parseInt(words[2]);
            planets[id] = new Planet(rules, planets, id, name, x, y, Double.parseDouble(words[3]));
            planets[id].garrison = Integer.parseInt(words[4]);
            planets[id].player = previousPlayers[id] = playerOf(words[5].charAt(0));
            planetsByName.put(name, planets[id]);
        }
        world = new World(rules, new Forecast(rules, planets), reply);
        return letter;
    }

    /** "P name x y size ships colour". The planets come in the same order in every state. */
    private void readPlanet(Planet planet) {
        for (int word = 0; word < 4; word++) skipWord();
        previousPlayers[planet.id] = planet.player;
        planet.garrison = number();
        planet.player = player();
    }

    /** "F id ships from to flown needed", and in 2024 "colour". Only a new fleet's line has news. */
    private Fleet readFleet() {
        int id = number();
        if (id >= fleetsById.length) fleetsById = Arrays.copyOf(fleetsById, 2 * id);
        if (fleetsById[id] == null) fleetsById[id] = readNewFleet();
        fleetsById[id].seenAt = time;
        return fleetsById[id];
    }

    private Fleet readNewFleet() {
        int ships = number();
        Planet from = planetsByName.get(number()), to = planetsByName.get(number());
        int launchedAt = time - number(), eta = launchedAt + number();
        // The 2011 engine names no sender, but a new fleet left in the last turn, from a planet that was its sender's.
        int player = position < lineEnd ? player() : previousPlayers[from.id];
        if (player == 0) player = world.rules.side(Owner.ENEMY);
        Fleet fleet = new Fleet(world.rules, player, from, to, ships, launchedAt, eta);
        world.forecast.expect(fleet);
        return fleet;
    }

    /** By a colour's first letter: red or green, blue, yellow, cyan, and "null" for nobody. */
    private static int playerOf(int letter) {
        return letter == 'n' ? 0 : letter == 'b' ? 2 : letter == 'y' ? 3 : letter == 'c' ? 4 : 1;
    }

    private int player() {
        return playerOf(buffer[position]);
    }

    private int number() {
        int value = 0;
        for (int digit = buffer[position++]; digit >= '0'; digit = buffer[position++]) value = 10 * value + digit - '0';
        return value;
    }

    private void skipWord() {
        while (buffer[position] > ' ') position++;
        position++;
    }

    private String restOfLine() {
        int length = lineEnd - position - (buffer[lineEnd - 1] == '\r' ? 1 : 0);
        return length <= 0 ? "" : new String(buffer, position, length, StandardCharsets.UTF_8);
    }

    /** Moves on to the next line's second word, and returns the line's first letter, or -1 when the input ends. */
    private int nextLine() {
        int start = lineEnd + 1;
        for (; (lineEnd = indexOfNewline(buffer, start, filled)) < 0; start = 0) if (!refill(start)) return -1;
        position = start + 2;
        return buffer[start];
    }

    private static int indexOfNewline(byte[] bytes, int start, int end) {
        for (int i = start; i < end; i++) if (bytes[i] == '\n') return i;
        return -1;
    }

    /** Drops the input before `start`, and waits for more. */
    private boolean refill(int start) {
        filled -= start;
        System.arraycopy(buffer, start, buffer, 0, filled);
        if (filled == buffer.length) buffer = Arrays.copyOf(buffer, 2 * filled);
        try {
            int count = in.read(buffer, filled, buffer.length - filled);
            filled += Math.max(0, count);
            return count >= 0;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
