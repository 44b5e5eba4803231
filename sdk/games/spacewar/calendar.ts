import { NEVER } from '../../rules.ts';
import { rules } from './rules.ts';

const NO_CRAFT = 0;
const TICKS = rules.lastTick + 1;

// Fresh arrays would cost a short match more than playing it.
const spares: Calendar[] = [];

/**
 * The crafts in flight, by the tick at which they land: a circular list per tick, and a bit per tick that has any.
 * Within a tick they land in launch order, which is the order that matches the judge's recorded games.
 */
export class Calendar {
  /** The next tick at which anything lands. */
  nextTick = NEVER;
  private readonly lastCraft = new Int32Array(TICKS);
  private readonly busyTicks = new Int32Array((TICKS >> 5) + 1);
  /** Per craft, the next craft in its list and then its fleet. */
  private crafts = new Int32Array(8192);
  private used = 0;
  private firstFree = NO_CRAFT;

  static borrow(): Calendar {
    return spares.pop() ?? new Calendar();
  }

  giveBack(): void {
    while (this.nextTick !== NEVER) this.takeNext();
    spares.push(this);
  }

  /** A craft that would land after the time limit just stays in flight. */
  add(tick: number, fleet: number): void {
    if (tick >= TICKS) return;
    let craft = this.firstFree;
    if (craft === NO_CRAFT) craft = this.newCraft();
    else this.firstFree = this.crafts[craft];
    const { crafts } = this;
    // `known || craft`, without a branch that the processor cannot predict.
    const known = this.lastCraft[tick];
    const last = known | (craft & ((known - 1) >> 31));
    crafts[craft] = crafts[last];
    crafts[last] = craft;
    crafts[craft + 1] = fleet;
    this.lastCraft[tick] = craft;
    this.busyTicks[tick >> 5] |= 1 << (tick & 31);
    if (tick < this.nextTick) this.nextTick = tick;
  }

  /** Removes one craft that lands at `nextTick`, and returns its fleet. */
  takeNext(): number {
    const { crafts, nextTick: tick } = this;
    const last = this.lastCraft[tick];
    const craft = crafts[last];
    crafts[last] = crafts[craft];
    crafts[craft] = this.firstFree;
    this.firstFree = craft;
    if (craft === last) this.leave(tick);
    return crafts[craft + 1];
  }

  private leave(tick: number): void {
    const { busyTicks } = this;
    this.lastCraft[tick] = NO_CRAFT;
    let word = tick >> 5;
    let bits = busyTicks[word] & ~(1 << (tick & 31));
    busyTicks[word] = bits;
    while (bits === 0 && ++word < busyTicks.length) bits = busyTicks[word];
    this.nextTick = bits === 0 ? NEVER : (word << 5) + 31 - Math.clz32(bits & -bits);
  }

  private newCraft(): number {
    this.used += 2;
    if (this.used === this.crafts.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.crafts);
      this.crafts = larger;
    }
    return this.used;
  }
}
