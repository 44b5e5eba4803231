import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The future if nobody sends anything more. It is exact. Times are counted like {@link World#time}, and one that has
 * passed counts as now. A side is Owner.ME, which includes your teammate, or Owner.ENEMY.
 */
public final class Forecast {
    /** What {@link #need} answers if the game ends first. It is more than any planet has. */
    public static final int IMPOSSIBLE = 1000000000;

    /** A planet's owner and ships at some time. */
    public static class Holding {
        /** Whose it is then. */
        public Owner owner;
        /** The ships on it then. */
        public int ships;
    }

    /** A fleet's landing, and the planet just after it. */
    public static final class Landing extends Holding {
        /** When it lands. */
        public int time;
        /** Whose fleet it is. */
        public Owner by;
        /** The fleet's ships. */
        public int landed;
        /** Whether the planet changes owner here. */
        public boolean changesOwner;
    }

    /** A planet once both sides have thrown their surplus at it. */
    public static final class FullAttack extends Holding {
        /** When the last of those ships lands. */
        public int time;
        /** The growth that your side collects on it until then, less the enemy's. */
        public int growth;
    }

    /** A chance to save or take a planet. */
    public static final class Opening {
        /** The planet to land on. */
        public Planet planet;
        /** When to land. */
        public int time;
        /** How many ships must land. */
        public int ships;
    }

    /** A way to take a planet. Give its orders to {@link World#follow}. */
    public static final class Plan {
        /** They are timed to land together, so some may have to wait. */
        public final List<Order> orders = new ArrayList<>();
        /** The ships of all its orders. */
        public int ships;
        /** When they land. */
        public int arriveAt;
    }

    int now;
    private final Rules rules;
    /** The world's own forecast: this one, unless this is a what-if. */
    private final Forecast live;
    /** By planet id: as the engine reported them, and after the orders so far. */
    private final Timeline[] reported, timelines;

    Forecast(Rules rules, Planet[] planets) {
        this.rules = rules;
        live = this;
        reported = new Timeline[planets.length];
        for (Planet planet : planets) reported[planet.id] = new Timeline(rules, planet, 8);
        timelines = reported.clone();
    }

    private Forecast(Forecast before) {
        rules = before.rules;
        live = before.live;
        now = before.now;
        reported = before.reported;
        timelines = before.timelines.clone();
    }

    /** When ships sent now would land. */
    public int eta(Planet from, Planet to) { return now + from.timeTo(to); }

    /** A planet's owner and ships once every fleet has landed. */
    public Holding at(Planet planet) {
        Timeline timeline = of(planet);
        return at(planet, timeline.times[timeline.lastStep]);
    }

    /** A planet's owner and ships at that time. */
    public Holding at(Planet planet, int time) {
        return describe(new Holding(), of(planet), of(planet).stepAt(inGame(time)), inGame(time));
    }

    /** The landings to come on a planet, in order. */
    public List<Landing> timeline(Planet planet) {
        Timeline timeline = of(planet);
        List<Landing> landings = new ArrayList<>();
        for (int step = 1; step <= timeline.lastStep; step++) {
            Fleet fleet = timeline.fleets[step - 1];
            if (fleet.ships < 0) continue;
            Landing landing = describe(new Landing(), timeline, step, fleet.eta);
            landing.time = fleet.eta;
            landing.by = fleet.owner;
            landing.landed = fleet.ships;
            landing.changesOwner = timeline.players[step] != timeline.players[step - 1];
            landings.add(landing);
        }
        return landings;
    }

    /**
     * The most that its owner can send away now without losing it to the fleets in flight. It is always a fleet that
     * the rules allow: under {@link Rules#halfOnly}, half of the garrison or 0.
     */
    public int surplus(Planet planet) { return of(planet).surplus(now); }

    /** Like {@link #surplus(Planet)}, for ships that leave at that time. */
    public int surplus(Planet planet, int time) { return of(planet).surplus(inGame(time)); }

    /**
     * The fewest ships that take the target and keep it from the fleets in flight, if they leave the source now.
     * It is 0 if those fleets already leave it with your side, and {@link #IMPOSSIBLE} if the game ends first.
     */
    public int need(Planet target, Planet source) {
        return of(target).need(Rules.sideOf(rules.me), now + source.timeTo(target));
    }

    /** Like {@link #need(Planet, Planet)}, for either side. */
    public int need(Planet target, Planet source, Owner side) { return need(target, eta(source, target), side); }

    /** Like {@link #need(Planet, Planet)}, for ships that land at that time. */
    public int need(Planet target, int time) { return need(target, time, Owner.ME); }

    /** Like {@link #need(Planet, Planet)}, for either side's ships that land at that time. */
    public int need(Planet target, int time, Owner side) {
        return of(target).need(rules.side(side), Math.max(now, time));
    }

    /**
     * The spare ships that your side's other planets can land on the target by that time. It counts their growth
     * until they leave, and the planets that you will have taken by then.
     */
    public int reach(Planet target, int time) { return reach(target, time, Owner.ME); }

    /** Like {@link #reach(Planet, int)}, for either side. */
    public int reach(Planet target, int time, Owner side) {
        int ships = 0;
        for (Timeline source : timelines) {
            if (source.planet != target) ships += spareBy(source.planet, target, inGame(time), rules.side(side));
        }
        return ships;
    }

    /** A what-if: the forecast after this order. It is good for this turn only. */
    public Forecast with(Order order) { return with(Collections.singletonList(order)); }

    /** A what-if: the forecast after these orders. It is good for this turn only. */
    public Forecast with(List<Order> orders) {
        // The size of a fleet depends on those that left before it.
        List<Order> byTime = new ArrayList<>();
        for (Order order : orders) {
            int place = byTime.size();
            while (place > 0 && byTime.get(place - 1).at > Math.max(now, order.at)) place--;
            byTime.add(place, order);
        }
        Forecast after = new Forecast(this);
        for (Order order : byTime) after.book(order.from, order.to, order.ships, Math.max(now, order.at));
        return after;
    }

    /** Your side's ships less the enemy's at the time limit. */
    public int lead() { return lead(rules.lastTurn); }

    /** Your side's ships less the enemy's at that time, those in flight included. */
    public int lead(int time) {
        int lead = 0;
        for (Timeline each : timelines) lead += of(each.planet).lead(rules.side(Owner.ME), inGame(time));
        return lead;
    }

    /** Your score at the time limit: 100, 50 or 0. */
    public int score() { return score(rules.lastTurn); }

    /** Your score if the game were to end at that time: 100, 50 or 0. */
    public int score(int time) { return 50 + 50 * Integer.signum(lead(time)); }

    /** How many ships this order adds to {@link #lead()}. */
    public int gain(Order order) { return gain(order, rules.lastTurn); }

    /** How many ships this order adds to your lead at that time. */
    public int gain(Order order, int time) { return gain(Collections.singletonList(order), time); }

    /** How many ships these orders add to {@link #lead()}. */
    public int gain(List<Order> orders) { return gain(orders, rules.lastTurn); }

    /** How many ships these orders add to your lead at that time. */
    public int gain(List<Order> orders, int time) {
        int gain = 0, side = rules.side(Owner.ME);
        for (Timeline after : with(orders).timelines) {
            Timeline before = of(after.planet);
            if (after != before) gain += after.lead(side, inGame(time)) - before.lead(side, inGame(time));
        }
        return gain;
    }

    /** Your side's planets that are going to fall for good, soonest first, with the help that saves each. */
    public List<Opening> threats() { return threats(Owner.ME); }

    /** Like {@link #threats()}, for either side. */
    public List<Opening> threats(Owner side) {
        int defender = rules.side(side);
        List<Opening> openings = new ArrayList<>();
        for (Timeline timeline : timelines) {
            if (of(timeline.planet).side(0) != defender || timeline.finalSide == defender) continue;
            // Help that lands in the same turn would come second.
            addOpening(openings, timeline, Math.max(1, timeline.timeLost(defender) - 1), side);
        }
        return openings;
    }

    /** Neutrals that the enemy is buying, soonest first, with what takes each just after it has paid. */
    public List<Opening> snipes() { return snipes(Owner.ME); }

    /** Like {@link #snipes()}, for either side as the sniper. */
    public List<Opening> snipes(Owner side) {
        List<Opening> openings = new ArrayList<>();
        for (Timeline timeline : timelines) {
            if (of(timeline.planet).side(0) != 0 || timeline.finalSide != 3 - rules.side(side)) continue;
            addOpening(openings, timeline, timeline.timeLost(0) + 1, side);
        }
        return openings;
    }

    /** The time by which the target will have grown back its price, if it is taken from your nearest planet now. */
    public double payback(Planet target) {
        int soonest = IMPOSSIBLE;
        for (Timeline source : timelines) {
            if (source.planet.player == rules.me) soonest = Math.min(soonest, eta(source.planet, target));
        }
        return soonest == IMPOSSIBLE ? Double.POSITIVE_INFINITY : payback(target, soonest);
    }

    /** The time by which the target will have grown back its price, if it is taken from that source now. */
    public double payback(Planet target, Planet source) { return payback(target, eta(source, target)); }

    /** The time by which the target will have grown back its price, if it is taken at that time. */
    public double payback(Planet target, int time) {
        Timeline timeline = of(target);
        int step = timeline.stepAt(Math.max(now, time));
        // Ships lost against the enemy cost it as many, so only a neutral garrison has a price.
        double price = timeline.players[step] == 0 ? timeline.garrisons[step] : 0;
        return Math.max(now, time) + price / target.growth;
    }

    /** Who gets a planet and its growth if every planet sends its whole surplus there now. */
    public FullAttack fullAttack(Planet planet) {
        Forecast after = new Forecast(this);
        for (Timeline source : timelines) after.book(source.planet, planet, source.surplus(now), now);
        Timeline timeline = after.of(planet);
        int end = timeline.times[timeline.lastStep];
        FullAttack result = describe(new FullAttack(), timeline, timeline.lastStep, end);
        result.time = end;
        for (int step = 0; step < timeline.lastStep; step++) {
            int grown = planet.growth * (timeline.times[step + 1] - timeline.times[step]);
            if (timeline.side(step) != 0) result.growth += timeline.side(step) == rules.side(Owner.ME) ? grown : -grown;
        }
        return result;
    }

    /**
     * The soonest way to take and keep the target from the surplus of your planets, and of those that you are
     * taking. Returns null if none is needed or possible.
     */
    public Plan plan(Planet target) { return plan(target, now); }

    /** Like {@link #plan(Planet)}, but it lands no sooner than that time, as a snipe must. */
    public Plan plan(Planet target, int notBefore) {
        if (of(target).finalSide == rules.side(Owner.ME)) return null;
        List<Planet> sources = new ArrayList<>();
        for (Timeline source : timelines) {
            if (source.planet == target || source.players[source.lastStep] != rules.me) continue;
            int place = sources.size(), turns = source.planet.timeTo(target);
            while (place > 0 && sources.get(place - 1).timeTo(target) > turns) place--;
            sources.add(place, source.planet);
        }
        int time = sources.isEmpty() ? IMPOSSIBLE : soonest(sources, target, notBefore);
        if (time == IMPOSSIBLE) return null;

        Plan plan = new Plan();
        plan.arriveAt = time;
        int need = of(target).need(rules.me, time);
        for (Planet source : sources) {
            int ships = spareBy(source, target, time, rules.side(Owner.ME));
            if (ships == 0 || plan.ships >= need) continue;
            if (!rules.halfOnly) ships = Math.min(ships, need - plan.ships);
            plan.orders.add(new Order(source, target, ships, time - source.timeTo(target)));
            plan.ships += ships;
        }
        return plan;
    }

    /** Tries each source's arrival and then ever longer waits, and bisects the first gap that ends in success. */
    private int soonest(List<Planet> sources, Planet target, int notBefore) {
        int failed = Math.max(notBefore, eta(sources.get(0), target)) - 1, found;
        for (int i = 0, wait = 1; ; i++) {
            if (failed >= rules.lastTurn) return IMPOSSIBLE;
            if (i >= sources.size()) wait *= 4;
            found = inGame(i < sources.size() ? Math.max(notBefore, eta(sources.get(i), target)) : failed + wait);
            if (isEnough(sources, target, found)) break;
            failed = found;
        }
        // Most often it is the arrival of one more source that tips the balance.
        if (found - failed > 1 && !isEnough(sources, target, found - 1)) return found;
        while (found - failed > 1) {
            int middle = (failed + found) / 2;
            if (isEnough(sources, target, middle)) found = middle;
            else failed = middle;
        }
        return found;
    }

    private boolean isEnough(List<Planet> sources, Planet target, int time) {
        int ships = 0;
        for (Planet source : sources) ships += spareBy(source, target, time, rules.side(Owner.ME));
        return ships >= of(target).need(rules.me, time);
    }

    /** A planet's surplus in the last turn from which it lands by that time, if the side holds it then. */
    private int spareBy(Planet from, Planet target, int time, int side) {
        Timeline source = of(from);
        int leaveAt = time - from.timeTo(target);
        return leaveAt < now || source.side(source.stepAt(leaveAt)) != side ? 0 : source.surplus(leaveAt);
    }

    private void addOpening(List<Opening> openings, Timeline timeline, int time, Owner side) {
        if (time > rules.lastTurn) return;
        Opening opening = new Opening();
        opening.planet = timeline.planet;
        opening.time = time;
        opening.ships = need(timeline.planet, time, side);
        int place = openings.size();
        while (place > 0 && openings.get(place - 1).time > time) place--;
        openings.add(place, opening);
    }

    private <T extends Holding> T describe(T holding, Timeline timeline, int step, int time) {
        holding.owner = rules.ownerOf(timeline.players[step]);
        holding.ships = timeline.ships(step, time);
        return holding;
    }

    private int inGame(int time) {
        return Math.min(rules.lastTurn, Math.max(now, time));
    }

    private Timeline of(Planet planet) {
        if (now != live.now) throw new IllegalStateException("a what-if is good only for the turn that made it");
        return timelines[planet.id];
    }

    /** Counts an order. Timelines are replaced and never changed here, since what-ifs share them. */
    void book(Planet from, Planet to, int wanted, int time) {
        Timeline source = of(from);
        int player = source.players[source.stepAt(time)];
        int ships = player == 0 || from == to || time > IMPOSSIBLE ? 0 : source.fleetSize(time, wanted);
        if (ships == 0) return;
        timelines[from.id] = source.with(new Fleet(rules, player, from, from, -ships, time, time));
        timelines[to.id] = of(to).with(new Fleet(rules, player, from, to, ships, time, time + from.timeTo(to)));
    }

    void expect(Fleet fleet) {
        reported[fleet.to.id].insert(fleet);
    }

    void beginTurn(int time) {
        now = time;
        for (Timeline timeline : reported) timeline.beginTurn(time);
        System.arraycopy(reported, 0, timelines, 0, reported.length);
    }
}
