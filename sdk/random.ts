/** A source of uniform numbers in [0, 1). */
export interface RandomSource {
  next(): number;
}

/** Each use of chance in a match has its own stream, so one bot's draws never shift the map or the other bot. */
export const MAP_STREAM = 0;
export const refereeStream = (seat: number): number => 1 + 2 * seat;
export const botStream = (seat: number): number => 2 + 2 * seat;

export const MAX_SEED = 2 ** 32 - 1;

const WARM_UP_ROUNDS = 15;

/** Chris Doty-Humphrey's Small Fast Counter generator, 32-bit variant. */
export class Random implements RandomSource {
  private a = 0x6a09e667;
  private b: number;
  private c: number;
  private counter = 1;

  constructor(seed: number, stream = 0, warmUpRounds = WARM_UP_ROUNDS) {
    this.b = seed | 0;
    this.c = stream | 0;
    for (let round = 0; round < warmUpRounds; round++) this.next();
  }

  copy(): Random {
    const copy = new Random(this.b, this.c, 0);
    copy.a = this.a;
    copy.counter = this.counter;
    return copy;
  }

  next(): number {
    const bits = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + bits) | 0;
    return (bits >>> 0) / 2 ** 32;
  }
}

export function uniform(random: RandomSource, low: number, high: number): number {
  return low + (high - low) * random.next();
}

/** A uniform integer from 0 to `bound` - 1. */
export function integerBelow(random: RandomSource, bound: number): number {
  return Math.floor(random.next() * bound);
}
