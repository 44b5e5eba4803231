/** Ships in flight. Fleets never meet, and cannot be called back. */
public final class Fleet {
    /** Who sent it. */
    public final Owner owner;
    /** Where it left from, and where it will land. */
    public final Planet from, to;
    /** How many ships it has. */
    public final int ships;
    /** The {@link World#time} at which it was ordered. */
    public final int launchedAt;
    /** The {@link World#time} at which it will just have landed. */
    public final int eta;

    final int player, side;
    /** The latest time at which the engine listed it. */
    int seenAt;

    Fleet(Rules rules, int player, Planet from, Planet to, int ships, int launchedAt, int eta) {
        this.owner = rules.ownerOf(player);
        this.player = player;
        this.side = Rules.sideOf(player);
        this.from = from;
        this.to = to;
        this.ships = ships;
        this.launchedAt = launchedAt;
        this.eta = eta;
    }

    /** Within a turn the older fleet lands first, and then that of the earlier seat. */
    boolean landsBefore(Fleet other) {
        if (eta != other.eta) return eta < other.eta;
        return launchedAt != other.launchedAt ? launchedAt < other.launchedAt : player < other.player;
    }
}
