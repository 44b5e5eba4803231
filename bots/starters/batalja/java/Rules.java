/** What differs between the editions of Batalja. */
public final class Rules {
    /** The edition's name: "batalja", "batalja-page", "batalja-2024" or "batalja-2v2". */
    public final String game;
    /** Whether every fleet is half of its planet's ships, rounded down, whatever count is ordered. */
    public final boolean halfOnly;
    /** Whether there is a teammate to {@link World#tell} things to. */
    public final boolean hasTeammate;
    /** The ships that an attacker must have left after the fight to take a planet: 0 where it wins a tie, else 1. */
    public final int capturesWith;
    /** The ships that a defender must have left after the fight to keep its planet: 0 where it wins a tie, else 1. */
    public final int holdsWith;
    /** The ships that no order can take from a planet. */
    public final int staysBehind = 1;

    /** Players count from 1 in seat order, and alternate between sides 1 and 2. Neutrals are player and side 0. */
    final int me;
    final int lastTurn;
    final double distancePerTurn;

    Rules(String game, int me) {
        this.game = game;
        this.me = me;
        boolean followsPage = game.equals("batalja-page");
        halfOnly = followsPage || game.equals("batalja");
        hasTeammate = game.equals("batalja-2v2");
        capturesWith = followsPage ? 1 : 0;
        holdsWith = 1 - capturesWith;
        lastTurn = followsPage ? 10000 : 1000;
        distancePerTurn = followsPage ? 12.5 : 2;
    }

    static int sideOf(int player) {
        return player > 2 ? player - 2 : player;
    }

    int side(Owner owner) {
        return owner == Owner.ENEMY ? 3 - sideOf(me) : sideOf(me);
    }

    Owner ownerOf(int player) {
        if (player == 0) return Owner.NEUTRAL;
        return player == me ? Owner.ME : sideOf(player) == sideOf(me) ? Owner.ALLY : Owner.ENEMY;
    }

    int fleetSize(int garrison, int wanted) {
        if (wanted < 1) return 0;
        return halfOnly ? garrison / 2 : Math.max(0, Math.min(wanted, garrison - staysBehind));
    }
}
