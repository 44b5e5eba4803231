// A mirrored evolution strategy, in the unit cube. Candidates are drawn from a normal distribution, in pairs on opposite
// sides of its centre. They differ in every parameter, so each match says something about all of them. The centre then
// moves towards the better candidates, and each parameter's spread adapts by itself.

import { mean, standardDeviation } from 'simple-statistics';
import type { RandomSource } from '../../sdk/random.ts';

export type Point = readonly number[];

/** Candidates are drawn around the centre, with these standard deviations. */
export interface Distribution {
  readonly centre: Point;
  readonly spreads: Point;
}

const FIRST_SPREAD = 0.15;
const WIDEST_SPREAD = 0.5;
const SPREAD_RATE = 0.4;
/** A bad start often lies on a plateau, where every nearby value loses alike. */
const PLATEAU_WIDENING = 1.4;
/** Steps shrink over the search, so that the noise averages out. */
const FIRST_RATE = 1;
const LAST_RATE = 0.25;

export const generationSize = (dimensions: number): number => 2 * Math.ceil(3 + 2.25 * Math.log(dimensions));

/**
 * The constants above suit 30 parameters. With fewer, a candidate is less likely to be ruined by one of them and a step
 * holds less noise, so the search can afford to range wider, for longer, and leave a poor local optimum.
 */
const rangeFactor = (dimensions: number): number => Math.min(2.5, Math.sqrt(30 / dimensions));

export function distributionAround(centre: Point): Distribution {
  return { centre, spreads: centre.map(() => FIRST_SPREAD * rangeFactor(centre.length)) };
}

/** Each candidate's offset from the centre, in spreads. */
export function drawOffsets(dimensions: number, random: RandomSource): Point[] {
  // Box and Muller's transform.
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  return Array.from({ length: generationSize(dimensions) / 2 }, () =>
    Array.from({ length: dimensions }, normal),
  ).flatMap((offset) => [offset, offset.map((along) => -along)]);
}

export function pointAt({ centre, spreads }: Distribution, offset: Point): Point {
  return centre.map((middle, axis) => Math.min(1, Math.max(0, middle + spreads[axis] * offset[axis])));
}

/** The next distribution, from the candidates' scores. `progress` runs from 0 to 1 over the search. */
export function nextDistribution(
  distribution: Distribution,
  offsets: readonly Point[],
  scores: number[],
  progress: number,
): Distribution {
  const { centre, spreads } = distribution;
  const rescaled = (factor: (axis: number) => number): Point =>
    spreads.map((spread, axis) => Math.min(WIDEST_SPREAD, spread * factor(axis)));
  if (scores.every((score) => score === scores[0])) return { centre, spreads: rescaled(() => PLATEAU_WIDENING) };

  const [average, deviation] = [mean(scores), standardDeviation(scores)];
  const slope = (axis: number, of: (along: number) => number): number =>
    mean(scores.map((score, index) => ((score - average) / deviation) * of(offsets[index][axis])));
  // Where few candidates score at all, the second rate goes the whole way to them.
  const rate = Math.max(
    rangeFactor(centre.length) * FIRST_RATE * (LAST_RATE / FIRST_RATE) ** progress,
    deviation / average,
  );
  const step = centre.map((_, axis) => rate * slope(axis, (along) => along));
  return {
    centre: pointAt(distribution, step),
    spreads: rescaled((axis) =>
      Math.exp((SPREAD_RATE / rangeFactor(centre.length)) * slope(axis, (along) => along ** 2)),
    ),
  };
}
