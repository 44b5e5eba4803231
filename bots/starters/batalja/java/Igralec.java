import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A Batalja spaziale bot. On each turn the engine sends the state, ending with S, and the bot answers with its attacks
 * and E. Any other output forfeits the game, so print your own notes to System.err.
 */
public class Igralec {
    static class Planet {
        int name, x, y, growth, ships;
        /** "null" if it is neutral. */
        String colour;
    }

    static String myColour;
    static int turn = 0;
    static final List<Planet> planets = new ArrayList<>();
    /** By planet name, the turn by which our latest attack on it has landed. */
    static final Map<Integer, Integer> attackedUntil = new HashMap<>();

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] words = line.split(" ");
            switch (words[0]) {
                case "U": // U <width> <height> <my colour>, once
                    myColour = words[3];
                    break;
                case "P": // P <name> <x> <y> <size> <ships> <colour>
                    planets.add(readPlanet(words));
                    break;
                case "S":
                    turn++;
                    playTurn();
                    System.out.println("E");
                    System.out.flush();
                    planets.clear();
                    break;
                default:
                    // F <id> <ships> <from> <to> <turns flown> <turns needed>, and in 2024 <colour>: a fleet in flight
                    // M <text>: a message from your teammate in 2v2. Print such a line to send one.
                    // L ...: a player is out of ships
                    break;
            }
        }
    }

    static Planet readPlanet(String[] words) {
        Planet planet = new Planet();
        planet.name = Integer.parseInt(words[1]);
        planet.x = Integer.parseInt(words[2]);
        planet.y = Integer.parseInt(words[3]);
        planet.growth = (int) Math.round(10 * Double.parseDouble(words[4]));
        planet.ships = Integer.parseInt(words[5]);
        planet.colour = words[6];
        return planet;
    }

    /** Each of our planets attacks the planet that repays it soonest, of those that half of its ships can take. */
    static void playTurn() {
        for (Planet source : planets) {
            if (!source.colour.equals(myColour)) continue;
            Planet target = null;
            double soonest = Double.POSITIVE_INFINITY;
            for (Planet planet : planets) {
                if (isOurs(planet) || attackedUntil.getOrDefault(planet.name, 0) > turn) continue;
                int turns = turnsBetween(source, planet);
                // Neutral planets do not grow.
                int defenders = planet.ships + (planet.colour.equals("null") ? 0 : planet.growth * turns);
                double repaidAfter = turns + (double) defenders / planet.growth;
                if (source.ships / 2 > defenders && repaidAfter < soonest) {
                    target = planet;
                    soonest = repaidAfter;
                }
            }
            if (target == null) continue;
            // Half of the ships leave. The 2024 editions also take a count: A <from> <to> <ships>.
            // A second attack from one planet in a turn forfeits the game.
            System.out.println("A " + source.name + " " + target.name);
            attackedUntil.put(target.name, turn + turnsBetween(source, target));
        }
        // Ideas: read the F lines, keep back what incoming fleets will kill, and move idle ships to the front.
    }

    /** The engines' travel time. Fleets in the batalja-page edition are faster, so there this errs on the safe side. */
    static int turnsBetween(Planet from, Planet to) {
        return Math.max(1, (int) Math.hypot(from.x - to.x, from.y - to.y) / 2);
    }

    /** Mine or my teammate's. In 2v2, green and yellow play against blue and cyan. */
    static boolean isOurs(Planet planet) {
        return !planet.colour.equals("null") && isBlueTeam(planet.colour) == isBlueTeam(myColour);
    }

    static boolean isBlueTeam(String colour) {
        return colour.equals("blue") || colour.equals("cyan");
    }
}
