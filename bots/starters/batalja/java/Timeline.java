import java.util.Arrays;

/**
 * One planet's future if nobody sends again. Step 0 is the planet now, and step i is the planet just after its i-th
 * fleet. A fleet of negative ships is a departure from the planet.
 */
final class Timeline {
    final Planet planet;
    /** In order of landing. */
    Fleet[] fleets;
    int count;
    /** By step. */
    int[] players, garrisons, times;
    /** The step at which the game ends, and the side that holds the planet then. Later fleets never land. */
    int lastStep, finalSide;
    private final Rules rules;

    Timeline(Rules rules, Planet planet, int capacity) {
        this.rules = rules;
        this.planet = planet;
        fleets = new Fleet[capacity];
        makeRoomForSteps();
    }

    void insert(Fleet fleet) {
        if (count == fleets.length) {
            fleets = Arrays.copyOf(fleets, 2 * count);
            makeRoomForSteps();
        }
        int place = count++;
        for (; place > 0 && fleet.landsBefore(fleets[place - 1]); place--) fleets[place] = fleets[place - 1];
        fleets[place] = fleet;
    }

    /** Drops the fleets that the engine no longer lists, and starts from the planet as it is now. */
    void beginTurn(int now) {
        int kept = 0;
        for (int i = 0; i < count; i++) if (fleets[i].seenAt == now) fleets[kept++] = fleets[i];
        count = kept;
        project(planet.player, planet.garrison, now);
    }

    /** A copy with one more fleet. */
    Timeline with(Fleet fleet) {
        Timeline copy = new Timeline(rules, planet, count + 1);
        System.arraycopy(fleets, 0, copy.fleets, 0, count);
        copy.count = count;
        copy.insert(fleet);
        copy.project(players[0], garrisons[0], times[0]);
        return copy;
    }

    int stepAt(int time) {
        int step = lastStep;
        while (step > 0 && times[step] > time) step--;
        return step;
    }

    int side(int step) {
        return Rules.sideOf(players[step]);
    }

    /** The garrison at a time within that step. */
    int ships(int step, int time) {
        return players[step] == 0 ? garrisons[step] : garrisons[step] + planet.growth * (time - times[step]);
    }

    /** When the planet first stops being that side's. It must do so at some time. */
    int timeLost(int side) {
        int step = 1;
        while (side(step) == side) step++;
        return times[step];
    }

    /** A side's ships less the other's at that time, on this planet or on their way to it. */
    int lead(int side, int time) {
        int step = stepAt(time);
        int lead = players[step] == 0 ? 0 : side(step) == side ? ships(step, time) : -ships(step, time);
        for (int i = step; i < count; i++) lead += fleets[i].side == side ? fleets[i].ships : -fleets[i].ships;
        return lead;
    }

    /** The ships that leave on an order at that time. A planet sends only one fleet in a turn. */
    int fleetSize(int time, int wanted) {
        return departsBetween(time, time) ? 0 : rules.fleetSize(ships(stepAt(time), time), wanted);
    }

    int surplus(int time) {
        int step = stepAt(time);
        // A half that is booked for later would shrink with any ship that left before it.
        if (players[step] == 0 || rules.halfOnly && departsBetween(time, rules.lastTurn)) return 0;
        int spare = ships(step, time) - reserve(side(step), step, time);
        int ships = fleetSize(time, spare);
        return ships <= spare ? ships : 0;
    }

    /** The fewest ships of that player which, landing at that time, leave the planet with its side in the end. */
    int need(int player, int time) {
        if (finalSide == Rules.sideOf(player)) return 0;
        if (time > rules.lastTurn) return Forecast.IMPOSSIBLE;
        if (time < times[lastStep]) return needBeforeFleets(player, stepAt(time), time);
        int need = ships(lastStep, time) + rules.capturesWith;
        return need < 1 ? 1 : need;
    }

    private int needBeforeFleets(int player, int step, int time) {
        int side = Rules.sideOf(player), garrison = ships(step, time), reserve = reserve(side, step, time);
        int toHold = side(step) == side ? reserve - garrison : garrison + Math.max(rules.capturesWith, reserve);
        int enough = Math.max(1, toHold);
        boolean isHelped = false;
        for (int i = step; i < lastStep; i++) isHelped |= fleets[i].side == side && fleets[i].ships > 0;
        if (!isHelped) return enough;

        // Friendly ships that land later may finish the job, so fewer can do.
        int low = 1;
        while (low < enough) {
            int ships = (low + enough) >>> 1;
            // It lands after all others in its turn, like a fleet with the latest launch and seat.
            if (with(new Fleet(rules, player, planet, planet, ships, time + 1, time)).finalSide == side) enough = ships;
            else low = ships + 1;
        }
        return low;
    }

    /** The garrison that a side must have at that time to hold the planet through all later fleets. */
    private int reserve(int side, int step, int time) {
        int reserve = 0, lost = 0;
        for (int i = step; i < lastStep; i++) {
            Fleet fleet = fleets[i];
            boolean isHostile = fleet.side != side;
            if (isHostile && fleet.ships < 0) continue;
            lost += isHostile ? fleet.ships : -fleet.ships;
            int margin = isHostile ? rules.holdsWith : fleet.ships < 0 ? rules.staysBehind : 0;
            reserve = Math.max(reserve, lost - planet.growth * (fleet.eta - time) + margin);
        }
        return reserve;
    }

    private boolean departsBetween(int first, int last) {
        for (int i = 0; i < count && fleets[i].eta <= last; i++) {
            if (fleets[i].ships < 0 && fleets[i].eta >= first) return true;
        }
        return false;
    }

    /** Works out each step from the one before. */
    private void project(int player, int ships, int time) {
        for (lastStep = 0; ; lastStep++) {
            players[lastStep] = player;
            garrisons[lastStep] = ships;
            times[lastStep] = time;
            if (lastStep == count || fleets[lastStep].eta > rules.lastTurn) break;

            Fleet fleet = fleets[lastStep];
            time = fleet.eta;
            ships = ships(lastStep, time);
            if (fleet.ships < 0) {
                if (player == fleet.player) ships = Math.max(0, ships + fleet.ships);
            } else if (Rules.sideOf(player) == fleet.side) {
                ships += fleet.ships;
            } else if (fleet.ships - ships < rules.capturesWith) {
                ships -= fleet.ships;
            } else {
                player = fleet.player;
                ships = fleet.ships - ships;
            }
        }
        finalSide = Rules.sideOf(player);
    }

    private void makeRoomForSteps() {
        players = new int[fleets.length + 1];
        garrisons = new int[fleets.length + 1];
        times = new int[fleets.length + 1];
    }
}
