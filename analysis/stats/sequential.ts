import type { Interval } from '../interval.ts';
import { Likelihood } from './likelihood.ts';
import { Sample } from './sample.ts';

/** Of each one-sided test: the chance of a verdict between equals, and of missing a difference of the margin. */
export const FALSE_VERDICT = 0.025;
export const MISS = 0.05;

const PROVED = Math.log(1 / FALSE_VERDICT);
const RULED_OUT = Math.log(MISS / (1 - FALSE_VERDICT));

/**
 * The differences tested for, in margins. Against the margin alone even a clean sweep would take 180 matches. A
 * weighted mean of likelihood ratios keeps the error rate of a single one (Ville's inequality).
 */
const ALTERNATIVES = [
  { margins: 1, weight: 0.8 },
  { margins: 4, weight: 0.1 },
  { margins: 16, weight: 0.1 },
];

/** The evidence is weighed each time the sample has grown by this factor. */
const LOOK_GROWTH = 1.02;

export type Conclusion = 'better' | 'worse' | 'within-margin';

interface Evidence {
  readonly logRatio: number;
  readonly weight: number;
}

/** Two one-sided tests of whether differences have a mean of 0, which stop as soon as they know. */
export class SequentialTest {
  readonly sample = new Sample();
  conclusion: Conclusion | undefined = undefined;
  private readonly margin: number;
  private readonly widest: number;
  private readonly openSigns = new Set([1, -1]);
  private nextLook = 1;

  /** No difference can be further from 0 than `widest`, which must be more than the margin. */
  constructor(margin: number, widest: number) {
    this.margin = margin;
    this.widest = widest;
  }

  /** Call it whenever the sample so far is a fair one. */
  look(): void {
    if (this.conclusion || this.sample.total < this.nextLook) return;
    this.nextLook = this.sample.total * LOOK_GROWTH;
    for (const sign of this.openSigns) {
      const evidence = this.evidence(sign);
      const ratio = evidence.reduce((sum, { logRatio, weight }) => sum + weight * Math.exp(logRatio), 0);
      if (Math.log(ratio) >= PROVED) this.conclusion = sign > 0 ? 'better' : 'worse';
      else if (evidence[0].logRatio <= RULED_OUT) this.openSigns.delete(sign);
    }
    if (this.openSigns.size === 0) this.conclusion = 'within-margin';
  }

  /** As demanding as the test itself, since the usual interval is too narrow for a run that stops when it is ahead. */
  interval(): Interval {
    return this.sample.total === 0 ? [-this.widest, this.widest] : this.likelihood().interval(PROVED);
  }

  /** Roughly how many more observations a conclusion takes, if they go on as they have. */
  stillNeeded(): number {
    if (this.conclusion) return 0;
    const { size, variance } = this.sample;
    const toProve: number[] = [];
    const toRuleOut: number[] = [];
    for (const sign of this.openSigns) {
      const evidence = this.evidence(sign);
      for (const { logRatio, weight } of evidence)
        if (logRatio > 0) toProve.push(size * ((PROVED - Math.log(weight)) / logRatio - 1));
      const { logRatio } = evidence[0];
      // Evidence with no drift still wanders to one of its two bounds, in about this long.
      const spread = variance + this.widest ** 2 / size;
      const wandering = ((PROVED - logRatio) * (logRatio - RULED_OUT) * spread) / this.margin ** 2;
      toRuleOut.push(Math.min(wandering, logRatio < 0 ? size * (RULED_OUT / logRatio - 1) : Infinity));
    }
    return Math.max(1, Math.ceil(Math.min(...toProve, Math.max(...toRuleOut))));
  }

  private evidence(sign: number): Evidence[] {
    const likelihood = this.likelihood();
    const ifEqual = likelihood.at(0);
    const furthest = Math.max(this.margin, this.widest / 2);
    return ALTERNATIVES.map(({ margins, weight }) => ({
      logRatio: likelihood.at(sign * Math.min(margins * this.margin, furthest)) - ifEqual,
      weight,
    }));
  }

  private likelihood(): Likelihood {
    return new Likelihood(this.sample, [-this.widest, this.widest]);
  }
}
