export const NO_FLEET = -1;

/** More turns than any flight takes, and a power of two. */
const TURNS = 256;

// Large typed arrays are slow to allocate, and a match is short.
const spares: Calendar[] = [];

/** The fleets in flight, by the turn in which they land: a ring of lists, each in launch order. */
export class Calendar {
  /** Each turn's first fleet, and then the one after each fleet: in one array, an empty list is no special case. */
  private links = new Int32Array(4096);
  /** By turn, the link at the end of its list. */
  private readonly ends = new Int32Array(TURNS);

  static borrow(): Calendar {
    const calendar = spares.pop() ?? new Calendar();
    for (let tick = 0; tick < TURNS; tick++) calendar.take(tick);
    return calendar;
  }

  giveBack(): void {
    spares.push(this);
  }

  /** A fleet is its index on the board. */
  add(tick: number, fleet: number): void {
    const link = TURNS + fleet;
    if (link >= this.links.length) this.grow(link);
    const { links, ends } = this;
    const slot = tick & (TURNS - 1);
    links[ends[slot]] = fleet;
    links[link] = NO_FLEET;
    ends[slot] = link;
  }

  /** Empties a tick's list, and returns its first fleet. */
  take(tick: number): number {
    const slot = tick & (TURNS - 1);
    const fleet = this.links[slot];
    this.links[slot] = NO_FLEET;
    this.ends[slot] = slot;
    return fleet;
  }

  after(fleet: number): number {
    return this.links[TURNS + fleet];
  }

  private grow(link: number): void {
    const larger = new Int32Array(2 * link);
    larger.set(this.links);
    this.links = larger;
  }
}
