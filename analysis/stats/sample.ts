import type { Moments } from '../interval.ts';

/**
 * Observations, as a count of each value.
 *
 * A repeat of an earlier trial is no new evidence, but dropping it would tilt the mean towards the maps on which play
 * varies. So it stays in the counts, and `size` is Kish's effective size: n trials, each played k times, count as n.
 */
export class Sample implements Moments {
  readonly counts = new Map<number, number>();
  total = 0;
  private squaredWeights = 0;

  add(value: number, repeats = 0): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.total++;
    this.squaredWeights += 2 * repeats + 1;
  }

  get size(): number {
    return this.total === 0 ? 0 : this.total ** 2 / this.squaredWeights;
  }

  get mean(): number {
    return this.average((value) => value);
  }

  get variance(): number {
    const { mean } = this;
    return this.average((value) => (value - mean) ** 2);
  }

  private average(term: (value: number) => number): number {
    let sum = 0;
    for (const [value, count] of this.counts) sum += count * term(value);
    return sum / Math.max(1, this.total);
  }
}
