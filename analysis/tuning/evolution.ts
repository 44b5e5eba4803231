// CMA-ES with a diagonal covariance (Ros and Hansen 2008, "A simple modification in CMA-ES achieving linear time and
// space complexity"), in the unit cube. It uses only the ranking of a generation, which suits noisy scores.

import { sum } from 'simple-statistics';
import type { RandomSource } from '../../sdk/random.ts';

export type Point = readonly number[];

/** Wide, since a bad start often lies on a plateau where every nearby value loses alike. */
const FIRST_STEP = 0.3;
const WIDEST_SPREAD = 0.5;
const PLATEAU_WIDENING = 1.4;

/** Half as many again as the method's default, which averages out more of the noise. */
export const generationSize = (dimensions: number): number => 2 * Math.ceil(0.75 * (4 + 3 * Math.log(dimensions)));

export class Evolution {
  mean: Point;
  private step = FIRST_STEP;
  private variances: Point;
  private stepPath: Point;
  private shapePath: Point;
  private readonly size: number;
  private readonly weights: Point;
  /** The effective number of parents. */
  private readonly mass: number;
  private readonly random: RandomSource;

  constructor(start: Point, random: RandomSource) {
    this.mean = start;
    this.variances = start.map(() => 1);
    this.stepPath = start.map(() => 0);
    this.shapePath = start.map(() => 0);
    this.size = generationSize(start.length);
    const logs = Array.from({ length: this.size / 2 }, (_, rank) => Math.log((this.size + 1) / 2) - Math.log(rank + 1));
    this.weights = logs.map((weight) => weight / sum(logs));
    this.mass = 1 / sum(this.weights.map((weight) => weight ** 2));
    this.random = random;
  }

  propose(): Point[] {
    const draw = (centre: number, axis: number): number =>
      centre + this.step * Math.sqrt(this.variances[axis]) * this.normal();
    return Array.from({ length: this.size }, () =>
      this.mean.map((centre, axis) => Math.min(1, Math.max(0, draw(centre, axis)))),
    );
  }

  /** Moves towards the points that scored highest. */
  learn(points: readonly Point[], scores: readonly number[]): void {
    if (scores.every((score) => score === scores[0])) this.step *= PLATEAU_WIDENING;
    else {
      const ranked = [...points.keys()].sort((a, b) => scores[b] - scores[a]);
      this.adapt(ranked.map((index) => points[index].map((value, axis) => (value - this.mean[axis]) / this.step)));
    }
    this.step = Math.min(this.step, WIDEST_SPREAD / Math.sqrt(Math.max(...this.variances)));
  }

  /** `moves` are from the mean, in steps, best first. The rates are the method's defaults. */
  private adapt(moves: readonly Point[]): void {
    const { mass, weights } = this;
    const n = this.mean.length;
    const weighted = (term: (move: Point) => number): number =>
      sum(weights.map((weight, rank) => weight * term(moves[rank])));
    const shift = this.mean.map((_, axis) => weighted((move) => move[axis]));
    const cumulated = (path: Point, rate: number, scale: (axis: number) => number): Point =>
      path.map((value, axis) => (1 - rate) * value + Math.sqrt(rate * (2 - rate) * mass) * shift[axis] * scale(axis));

    const stepRate = (mass + 2) / (n + mass + 5);
    const damping = 1 + stepRate + 2 * Math.max(0, Math.sqrt((mass - 1) / (n + 1)) - 1);
    const diagonalBoost = (n + 2) / 3;
    const pathRate = (diagonalBoost * 2) / ((n + 1.3) ** 2 + mass);
    const parentRate = Math.min(1 - pathRate, (diagonalBoost * 2 * (mass - 2 + 1 / mass)) / ((n + 2) ** 2 + mass));
    const unselectedLength = Math.sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n ** 2));

    this.mean = this.mean.map((centre, axis) => centre + this.step * shift[axis]);
    this.stepPath = cumulated(this.stepPath, stepRate, (axis) => 1 / Math.sqrt(this.variances[axis]));
    this.shapePath = cumulated(this.shapePath, 4 / (n + 4), () => 1);
    this.variances = this.variances.map(
      (variance, axis) =>
        (1 - pathRate - parentRate) * variance +
        pathRate * this.shapePath[axis] ** 2 +
        parentRate * weighted((move) => move[axis] ** 2),
    );
    this.step *= Math.exp((stepRate / damping) * (Math.hypot(...this.stepPath) / unselectedLength - 1));
  }

  /** Box and Muller's transform. */
  private normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.random.next())) * Math.cos(2 * Math.PI * this.random.next());
  }
}
