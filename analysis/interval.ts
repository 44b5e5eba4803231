import { mean, sumNthPowerDeviations } from 'simple-statistics';

export type Interval = readonly [low: number, high: number];

const Z_95 = 1.959964;

/**
 * A 95% interval for the mean of scores from 0 to 100.
 *
 * Scores pile up at the two ends, where Student's interval shrinks to nothing. So, as Agresti and Coull (1998) do for
 * a proportion, about two imagined scores of 0 and two of 100 join the sample before the normal interval is taken.
 */
export function scoreInterval(scores: readonly number[]): Interval {
  if (scores.length === 0) return [0, 100];
  const imagined = Z_95 ** 2;
  const count = scores.length + imagined;
  const observed = mean(scores as number[]);
  const centre = (scores.length * observed + imagined * 50) / count;
  const squares =
    sumNthPowerDeviations(scores as number[], 2) +
    scores.length * (observed - centre) ** 2 +
    (imagined / 2) * (centre ** 2 + (100 - centre) ** 2);
  const radius = (Z_95 * Math.sqrt(squares)) / count;
  return [Math.max(0, Math.min(observed, centre - radius)), Math.min(100, Math.max(observed, centre + radius))];
}
