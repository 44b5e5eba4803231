import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** What your bot sees, and where it gives its orders. The lists are made anew in each turn, so you may sort them. */
public final class World {
    /** A longer reply could fill the pipe, which would stop the real engine. */
    private static final int MAX_TOLD_PER_TURN = 10000;

    /** The rules of the edition that is being played. */
    public final Rules rules;
    /** Your seat, from 0. Seats alternate between the two sides, so teammates can tell each other apart by it. */
    public final int seat;
    /** The turns played so far: 0 in the first. */
    public int time;
    /** The time at which the game ends at the latest. */
    public final int endTime;
    /** All planets, by id. */
    public List<Planet> planets;
    /** Your planets. */
    public List<Planet> mine;
    /** Your teammate's planets. */
    public List<Planet> allies;
    /** The other side's planets. */
    public List<Planet> enemies;
    /** The planets that nobody owns. They do not grow. */
    public List<Planet> neutrals;
    /** The fleets in flight, oldest first. */
    public List<Fleet> fleets;
    /** What your teammate told you in the previous turn, in order. */
    public List<String> messages;
    /** The future if nobody sends anything more. It counts each order as soon as you give it. */
    public final Forecast forecast;
    /** Random numbers that follow the match's seed in the kit, so that a match can be played again. */
    public final Random random;

    private final Reply reply;
    private int told;

    World(Rules rules, Forecast forecast, Reply reply) {
        this.rules = rules;
        this.forecast = forecast;
        this.reply = reply;
        seat = rules.me - 1;
        endTime = rules.lastTurn;
        String seed = System.getenv("SW_BENCH_SEED");
        random = seed == null ? new Random() : new Random(Long.parseLong(seed));
    }

    /**
     * Orders ships from one of your planets, and returns how many will leave, which is {@code from.wouldSend(ships)}:
     * under {@link Rules#halfOnly} that may be more than you asked for. Sending 0 does nothing. An order that would
     * forfeit the game is ignored, and the kit's report shows it.
     */
    public int send(Planet from, Planet to, int ships) {
        String objection = objectionTo(from, to, ships);
        if (objection != null) {
            reply.badOrder(forecast.now, objection, "send", from, to, ships);
            return 0;
        }
        int leaving = from.wouldSend(ships);
        if (leaving == 0) return 0;
        from.hasSent = true;
        from.ships = from.garrison - leaving;
        forecast.book(from, to, leaving, forecast.now);
        reply.attack(from, to, rules.halfOnly ? 0 : leaving);
        return leaving;
    }

    /** Sends the order if it is due. Otherwise keeps its ships out of the surplus for the rest of this turn. */
    public void follow(Order order) {
        if (order.at <= forecast.now || order.from == null || order.to == null) send(order.from, order.to, order.ships);
        else forecast.book(order.from, order.to, order.ships, order.at);
    }

    /** Follows each order, such as those of a {@link Forecast#plan}. Later ones are not remembered: plan again. */
    public void follow(List<Order> orders) {
        for (Order order : orders) follow(order);
    }

    /** Sends your teammate one line of text, for its next turn. With no teammate it does nothing. */
    public void tell(String message) {
        if (!rules.hasTeammate) return;
        String text = String.valueOf(message);
        if (text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0) {
            reply.badOrder(forecast.now, "a message is one line", "tell", text);
        } else if (told + text.length() + 1 > MAX_TOLD_PER_TURN) {
            reply.badOrder(forecast.now, "a turn's messages may have 10000 characters", "tell", text);
        } else {
            told += text.length() + 1;
            reply.message(text);
        }
    }

    /** Keeps a figure of your own for this match, such as planets lost. The report relates it to the score. */
    public void record(String name, double value) {
        reply.record(String.valueOf(name), value);
    }

    /** Labels a planet in the viewer until your next note on it. An empty text takes the label away. */
    public void note(Planet planet, String text) {
        reply.note(planet.id, String.valueOf(text));
    }

    private String objectionTo(Planet from, Planet to, int ships) {
        if (from == null || to == null) return "there is no such planet";
        if (from.player != rules.me) return "the source is not yours";
        if (ships <= 0) return ships == 0 ? null : "that is no number of ships";
        if (from == to) return "source and target are the same";
        return from.hasSent ? "the source has already sent a fleet in this turn" : null;
    }

    void beginTurn(int now, Planet[] all, List<Fleet> inFlight, List<String> heard) {
        time = now;
        fleets = inFlight;
        messages = heard;
        told = 0;
        planets = new ArrayList<>(all.length);
        mine = new ArrayList<>();
        allies = new ArrayList<>();
        enemies = new ArrayList<>();
        neutrals = new ArrayList<>();
        for (Planet planet : all) show(planet);
        forecast.beginTurn(now);
    }

    private void show(Planet planet) {
        planet.owner = rules.ownerOf(planet.player);
        planet.ships = planet.garrison;
        planet.hasSent = false;
        planets.add(planet);
        if (planet.owner == Owner.ME) mine.add(planet);
        else if (planet.owner == Owner.ALLY) allies.add(planet);
        else (planet.owner == Owner.ENEMY ? enemies : neutrals).add(planet);
    }
}
