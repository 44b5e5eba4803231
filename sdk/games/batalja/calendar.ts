export const NO_FLEET = -1;

/** More turns than any flight takes, and a power of two. */
const TURNS = 256;

/** The fleets in flight, by the turn in which they land: a ring of lists, each in launch order. */
export class Calendar {
  private readonly first = new Int32Array(TURNS).fill(NO_FLEET);
  private readonly last = new Int32Array(TURNS);
  private next = new Int32Array(1024);

  /** A fleet is its index on the board. They must be added in that order. */
  add(tick: number, fleet: number): void {
    if (fleet >= this.next.length) this.grow(fleet);
    const slot = tick & (TURNS - 1);
    if (this.first[slot] === NO_FLEET) this.first[slot] = fleet;
    else this.next[this.last[slot]] = fleet;
    this.last[slot] = fleet;
    this.next[fleet] = NO_FLEET;
  }

  /** Empties a tick's list, and returns its first fleet. */
  take(tick: number): number {
    const slot = tick & (TURNS - 1);
    const fleet = this.first[slot];
    this.first[slot] = NO_FLEET;
    return fleet;
  }

  after(fleet: number): number {
    return this.next[fleet];
  }

  private grow(fleet: number): void {
    const larger = new Int32Array(4 * fleet);
    larger.set(this.next);
    this.next = larger;
  }
}
