import java.util.ArrayList;
import java.util.List;

/** A planet. It is the same object all match long, and always shows the planet as it is now. */
public final class Planet {
    /** Its index in {@link World#planets}. */
    public final int id;
    /** Its place on the field. */
    public final int x, y;
    /** A tenth of its growth. */
    public final double size;
    /** The ships that it gains in each turn, while somebody owns it. */
    public final int growth;
    /** Whose it is. */
    public Owner owner;
    /** The ships on it, less those that you have just sent. */
    public int ships;

    // Orders are checked against these, so that changing the public fields can never forfeit the game.
    final int name;
    int player, garrison;
    boolean hasSent;
    private final Rules rules;
    private final Planet[] all;
    private List<Planet> neighbours;

    Planet(Rules rules, Planet[] all, int id, int name, int x, int y, double size) {
        this.rules = rules;
        this.all = all;
        this.id = id;
        this.name = name;
        this.x = x;
        this.y = y;
        this.size = size;
        growth = (int) Math.round(10 * size);
    }

    /** The distance in a straight line. */
    public double distanceTo(Planet other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    /** The turns from an order here until its ships land on the other planet. */
    public int timeTo(Planet other) {
        int turns = (int) (distanceTo(other) / rules.distancePerTurn);
        return turns < 1 ? 1 : turns;
    }

    /**
     * How many would really leave if its owner ordered that many ships now: none once it has sent in this turn,
     * half under {@link Rules#halfOnly}, and otherwise all but one at most.
     */
    public int wouldSend(int ships) {
        return hasSent ? 0 : rules.fleetSize(garrison, ships);
    }

    /** All other planets, nearest first. */
    public List<Planet> neighbours() {
        if (neighbours == null) {
            neighbours = new ArrayList<>();
            for (Planet other : all) {
                int place = neighbours.size();
                while (place > 0 && distanceTo(neighbours.get(place - 1)) > distanceTo(other)) place--;
                if (other != this) neighbours.add(place, other);
            }
        }
        return new ArrayList<>(neighbours);
    }

    @Override
    public String toString() {
        return "planet ".concat(Integer.toString(id));
    }
}
