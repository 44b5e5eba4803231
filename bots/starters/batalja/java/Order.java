/** Ships to send. The sender is whoever owns the source, so the forecast can try out the enemy's moves too. */
public final class Order {
    /** Its source and its target. */
    public final Planet from, to;
    /** How many ships to send. */
    public final int ships;
    /** When to give the order. A time that has passed counts as now. */
    public final int at;

    /** An order for now. */
    public Order(Planet from, Planet to, int ships) {
        this(from, to, ships, 0);
    }

    /** An order for a later {@link World#time}. */
    public Order(Planet from, Planet to, int ships, int at) {
        this.from = from;
        this.to = to;
        this.ships = ships;
        this.at = at;
    }
}
