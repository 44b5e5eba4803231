import { quantile } from 'simple-statistics';
import { Random } from '../../sdk/random.ts';
import type { Interval } from '../interval.ts';
import type { MatchRecord } from '../record.ts';
import type { Trial } from './trials.ts';

const MAX_GROUPS = 251;
const DRAWS = 1000;

/** How often each pairing had each score, from 0 to 100. The counts need not be whole. */
export type ScoreCounts = readonly Float64Array[];

/**
 * The scores of a run, and other scores that it might as well have had: Rubin's Bayesian bootstrap (1981). A trial's
 * matches are reweighted together, and so are its repeats. Trials are pooled into groups, which bounds the work.
 */
export class Bootstrap {
  private readonly pairings: number;
  /** Counts by `pairing * 101 + score`. */
  private readonly groups: Map<number, number>[] = [];
  private matches = 0;
  private distinctTrials = 0;

  constructor(pairings: number) {
    this.pairings = pairings;
  }

  add({ id, records, repeats }: Trial, scoreOf: (record: MatchRecord) => number): void {
    this.groups[id % MAX_GROUPS] ??= new Map();
    const group = this.groups[id % MAX_GROUPS];
    for (const record of records) {
      const cell = record.pairing * 101 + scoreOf(record);
      group.set(cell, (group.get(cell) ?? 0) + 1);
    }
    this.matches += records.length;
    if (repeats === 0) this.distinctTrials++;
  }

  get isEmpty(): boolean {
    return this.matches === 0;
  }

  /** With this many imagined trials that score 0, and as many that score 100. */
  observed(imagined = 0): ScoreCounts {
    return this.weighted(
      () => 1,
      () => imagined,
    );
  }

  /** A 95% interval for each of the figures that `measure` returns. The same scores give the same intervals. */
  intervals(measure: (counts: ScoreCounts) => readonly number[]): Interval[] {
    const random = new Random(0);
    const exponential = (): number => -Math.log(1 - random.next());
    // Gamma(1/2) is Jeffreys' prior. It keeps a total defeat and a total win possible when none has been seen.
    const halfGamma = (): number => exponential() * Math.cos(2 * Math.PI * random.next()) ** 2;
    const draws = Array.from({ length: DRAWS }, () => measure(this.weighted(exponential, halfGamma)));
    return draws[0].map((_, figure) => {
      const values = draws.map((draw) => draw[figure]);
      return [quantile(values, 0.025), quantile(values, 0.975)];
    });
  }

  private weighted(groupWeight: () => number, imaginedTrials: () => number): ScoreCounts {
    const cells = new Float64Array(this.pairings * 101);
    for (const group of this.groups) {
      const weight = groupWeight();
      group.forEach((count, cell) => {
        cells[cell] += weight * count;
      });
    }
    const perTrial = this.matches / this.pairings / this.distinctTrials;
    return Array.from({ length: this.pairings }, (_, pairing) => {
      const counts = cells.subarray(pairing * 101, (pairing + 1) * 101);
      for (const extreme of [0, 100]) counts[extreme] += perTrial * imaginedTrials();
      return counts;
    });
  }
}
