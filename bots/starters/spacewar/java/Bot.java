// A Space War bot. Your part is think(); the rest speaks the judge's protocol.
//
// It takes the time from the planets' growth, and never reads a clock or sleeps. That is what lets sw-bench.json declare
// the fast virtual clock: if you add either, delete "clock" there. Print debug text to System.err, since System.out is
// the judge's.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Bot {
    static final int NEUTRAL = 0, ME = 1, ENEMY = 2;
    static final double SPEED = 18; // of a craft, per second
    static final double STREAM = 0.1; // a fleet lands over this many seconds either side of its arrival

    static class Planet {
        int id, owner;
        double x, y, z, ships;
        double size; // its radius, and its growth per second
        int incoming; // the enemy's ships that are bound for it, less ours
    }

    static class Fleet {
        int owner, ships;
        Planet target;
        double arrival;
    }

    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static final PrintWriter out = new PrintWriter(System.out);
    static final List<Planet> planets = new ArrayList<>();
    static final List<Fleet> fleets = new ArrayList<>(); // in flight
    static double now = 0; // seconds since the game began

    /** Each planet keeps back what is coming for it. With the rest, it buys the most growth per ship that it can. */
    static void think() {
        for (Planet planet : planets) planet.incoming = 0;
        for (Fleet fleet : fleets) fleet.target.incoming += fleet.owner == ME ? -fleet.ships : fleet.ships;
        for (Planet source : planets) {
            if (source.owner != ME) continue;
            double spare = source.ships - Math.max(0, source.incoming);
            Planet best = null;
            for (Planet target : planets) {
                int ships = cost(source, target);
                if (ships <= 0 || ships > spare) continue;
                if (best == null || target.size / ships > best.size / cost(source, best)) best = target;
            }
            if (best == null) continue;
            int ships = cost(source, best);
            out.println("SEND " + source.id + " " + best.id + " " + ships);
            best.incoming -= ships;
        }
    }

    /** The ships that take the target, or save it if it is ours. 0 or less if it needs none. */
    static int cost(Planet source, Planet target) {
        if (target.owner == ME) return target.incoming - (int) target.ships;
        double growth = target.owner == NEUTRAL ? 0 : target.size * (travelTime(source, target) + STREAM);
        return target.incoming + (int) (target.ships + growth) + 1;
    }

    static double travelTime(Planet source, Planet target) {
        double x = source.x - target.x, y = source.y - target.y, z = source.z - target.z;
        return (Math.sqrt(x * x + y * y + z * z) - target.size) / SPEED;
    }

    static String[] readWords() throws IOException {
        String line = in.readLine();
        if (line == null) System.exit(0); // the game is over
        return line.trim().split(" ");
    }

    /** Asks for the planets, and notes the launches that the judge announces before it answers. */
    static void look(boolean isFirst) throws IOException {
        out.println("STATUS");
        out.flush(); // or the judge would never see it
        List<String[]> launches = new ArrayList<>();
        String[] words = readWords();
        for (; !words[0].equals("PLANETS"); words = readWords()) launches.add(words);

        // Launches and landings move whole ships, so the fraction that an owned planet has grown tells the time.
        List<Double> steps = new ArrayList<>();
        for (Planet planet : planets) {
            double ships = Double.parseDouble(words[1 + 2 * planet.id]), grown = ships - planet.ships;
            int owner = Integer.parseInt(words[2 + 2 * planet.id]);
            if (isFirst && owner == ME) // starting up may have taken longer than a ship's growth
                steps.addAll(Collections.nCopies(planets.size(), grown / planet.size));
            else if (owner != NEUTRAL && owner == planet.owner)
                steps.add((grown - Math.floor(grown + 0.01)) / planet.size);
            planet.ships = ships;
            planet.owner = owner;
        }
        Collections.sort(steps);
        if (!steps.isEmpty()) now += steps.get(steps.size() / 2);

        for (int i = fleets.size() - 1; i >= 0; i--) if (fleets.get(i).arrival + STREAM <= now) fleets.remove(i);
        for (String[] launch : launches) {
            Fleet fleet = new Fleet();
            fleet.owner = Integer.parseInt(launch[1]);
            fleet.target = planets.get(Integer.parseInt(launch[3]));
            fleet.ships = Integer.parseInt(launch[4]);
            fleet.arrival = now + travelTime(planets.get(Integer.parseInt(launch[2])), fleet.target);
            fleets.add(fleet);
        }
    }

    public static void main(String[] args) throws IOException {
        int count = Integer.parseInt(readWords()[0]);
        for (int id = 0; id < count; id++) {
            String[] words = readWords();
            Planet planet = new Planet();
            planet.id = id;
            planet.x = Double.parseDouble(words[0]);
            planet.y = Double.parseDouble(words[1]);
            planet.z = Double.parseDouble(words[2]);
            planet.size = Double.parseDouble(words[3]);
            planet.ships = Double.parseDouble(words[4]);
            planet.owner = Integer.parseInt(words[5]);
            planets.add(planet);
        }
        for (boolean isFirst = true; ; isFirst = false) {
            look(isFirst);
            think();
        }
    }
}
