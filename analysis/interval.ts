export type Interval = readonly [low: number, high: number];

export interface Moments {
  /** How many independent observations they are worth. */
  readonly size: number;
  readonly mean: number;
  /** With divisor N. */
  readonly variance: number;
}

const Z_95 = 1.959964;

/**
 * A 95% interval for the mean of scores from 0 to 100.
 *
 * Scores pile up at the two ends, where Student's interval shrinks to nothing. So, as Agresti and Coull (1998) do for
 * a proportion, about two imagined scores of 0 and two of 100 join the sample before the normal interval is taken.
 */
export function scoreInterval({ size, mean, variance }: Moments): Interval {
  if (size === 0) return [0, 100];
  const imagined = Z_95 ** 2;
  const count = size + imagined;
  const centre = (size * mean + imagined * 50) / count;
  const squares = size * (variance + (mean - centre) ** 2) + (imagined / 2) * (centre ** 2 + (100 - centre) ** 2);
  const radius = (Z_95 * Math.sqrt(squares)) / count;
  return including(mean, [Math.max(0, centre - radius), Math.min(100, centre + radius)]);
}

export const including = (value: number, [low, high]: Interval): Interval => [
  Math.min(low, value),
  Math.max(high, value),
];

export interface Estimate {
  readonly mean: number;
  readonly ci95: Interval;
}

/** The first less the second, for independent samples (Newcombe 1998, method 10). */
export function differenceOf(a: Estimate, b: Estimate): Estimate {
  const mean = a.mean - b.mean;
  const below = Math.hypot(a.mean - a.ci95[0], b.ci95[1] - b.mean);
  const above = Math.hypot(a.ci95[1] - a.mean, b.mean - b.ci95[0]);
  return { mean, ci95: [mean - below, mean + above] };
}
