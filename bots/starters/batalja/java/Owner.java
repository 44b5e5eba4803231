/** Whose a planet or a fleet is. Where the forecast asks for a side, ME includes your teammate. */
public enum Owner {
    ME, ALLY, ENEMY, NEUTRAL
}
