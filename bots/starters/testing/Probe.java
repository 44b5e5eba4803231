import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Asks the Java SDK what probe.ts asks the TypeScript one, line for line, and writes the answers as doubles. */
public class Probe extends Bot {
    private static DataOutputStream answers;
    private int state = 1;
    private World world;

    /** Takes the file for the answers, and then each match's input. */
    public static void main(String[] args) throws IOException {
        answers = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(args[0])));
        for (int i = 1; i < args.length; i++) {
            System.setIn(new FileInputStream(args[i]));
            new Probe().play();
        }
        answers.close();
    }

    @Override
    public void think(World world) {
        this.world = world;
        if (world.time > 300 && world.time < world.endTime - 100) return;
        askWorld();
        askForecast(world.forecast);
        List<Order> orders = orders();
        Forecast whatIf = world.forecast.with(orders);
        giveOrders();
        askForecast(below(2) == 0 ? whatIf.with(order()) : world.forecast);
    }

    private void askWorld() {
        Rules rules = world.rules;
        put(world.time, world.endTime, bit(rules.halfOnly), bit(rules.hasTeammate));
        put(rules.capturesWith, rules.holdsWith, rules.staysBehind, rules.game.length(), world.seat);
        putPlanets(world.mine);
        putPlanets(world.allies);
        putPlanets(world.enemies);
        putPlanets(world.neutrals);
        put(world.fleets.size());
        for (Fleet f : world.fleets.subList(Math.max(0, world.fleets.size() - 8), world.fleets.size())) {
            put(f.owner.ordinal(), f.from.id, f.to.id, f.ships, f.launchedAt, f.eta);
        }
        for (String message : world.messages) put(message.length(), message.isEmpty() ? 0 : message.charAt(0));
        Planet p = planet(), q = planet();
        put(p.id, p.x, p.y, p.size, p.growth, p.owner.ordinal(), p.ships, p.distanceTo(q), p.timeTo(q));
        putPlanets(p.neighbours());
    }

    private void askForecast(Forecast f) {
        Planet p = busyPlanet(), q = planet();
        int time = time();
        Owner side = below(2) == 0 ? Owner.ME : Owner.ENEMY;
        put(f.eta(q, p));
        putHolding(f.at(p));
        putHolding(f.at(p, time));
        for (Forecast.Landing l : f.timeline(p)) {
            put(l.time, l.by.ordinal(), l.landed, l.owner.ordinal(), l.ships, bit(l.changesOwner));
        }
        put(f.surplus(p), f.surplus(p, time), f.surplus(q));
        put(f.need(p, q), f.need(p, time), f.need(p, q, side), f.need(p, time, side));
        put(f.reach(p, time), f.reach(p, time, side));
        put(f.score(), f.score(time), f.lead(), f.lead(time));
        Order order = order();
        List<Order> orders = orders();
        put(f.gain(order), f.gain(order, time), f.gain(orders), f.gain(orders, time));
        putOpenings(side == Owner.ME ? f.threats() : f.threats(side));
        putOpenings(side == Owner.ME ? f.snipes() : f.snipes(side));
        put(f.payback(p), f.payback(p, q), f.payback(p, time));
        Forecast.FullAttack attack = f.fullAttack(p);
        put(attack.owner.ordinal(), attack.ships, attack.time, attack.growth);
        putPlan(f.plan(p));
        putPlan(f.plan(q, time));
    }

    private void giveOrders() {
        Forecast.Plan plan = world.forecast.plan(planet());
        if (plan != null) world.follow(plan.orders);
        world.follow(order());
        for (int i = 0; i < 3; i++) {
            Planet from = i == 0 || world.mine.isEmpty() ? planet() : world.mine.get(below(world.mine.size()));
            Planet to = planet();
            int ships = below(80) - 3;
            put(from.wouldSend(ships), world.send(from, to, ships), from.ships);
        }
        if (below(4) == 0) world.tell(below(5) == 0 ? "two\nlines" : "\u017e " + world.time);
    }

    private int below(int limit) {
        state = state * 1103515245 + 12345;
        return (state >>> 16) % limit;
    }

    private Planet planet() {
        return world.planets.get(below(world.planets.size()));
    }

    private Planet busyPlanet() {
        return world.fleets.isEmpty() || below(3) == 0 ? planet() : world.fleets.get(below(world.fleets.size())).to;
    }

    private int time() {
        return below(10) == 0 ? world.endTime - 5 + below(10) : world.time - 2 + below(below(2) == 0 ? 12 : 90);
    }

    private Order order() {
        Planet from = busyPlanet(), to = busyPlanet();
        int ships = below(200) - 2;
        return below(2) == 0 ? new Order(from, to, ships) : new Order(from, to, ships, time());
    }

    private List<Order> orders() {
        List<Order> orders = new ArrayList<>();
        for (int count = below(5); count > 0; count--) orders.add(order());
        return orders;
    }

    private static void putPlanets(List<Planet> planets) {
        put(planets.size());
        for (Planet planet : planets) put(planet.id);
    }

    private static void putHolding(Forecast.Holding holding) {
        put(holding.owner.ordinal(), holding.ships);
    }

    private static void putOpenings(List<Forecast.Opening> openings) {
        put(openings.size());
        for (Forecast.Opening opening : openings) put(opening.planet.id, opening.time, opening.ships);
    }

    private static void putPlan(Forecast.Plan plan) {
        put(plan == null ? -1 : plan.orders.size());
        if (plan == null) return;
        put(plan.ships, plan.arriveAt);
        for (Order order : plan.orders) put(order.from.id, order.to.id, order.ships, order.at);
    }

    private static int bit(boolean value) {
        return value ? 1 : 0;
    }

    private static void put(double... values) {
        try {
            for (double value : values) {
                answers.writeDouble(value == Forecast.IMPOSSIBLE ? Double.POSITIVE_INFINITY : value);
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
