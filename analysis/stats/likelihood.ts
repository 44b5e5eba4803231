import type { Interval } from '../interval.ts';
import type { Sample } from './sample.ts';

const EMPTY_CELL = 0.001;
const HALVINGS = 44;

/**
 * How well each mean explains a sample of bounded values, whatever their distribution: the likelihood behind the
 * generalised sequential probability ratio test, as chess engine testers use it.
 */
export class Likelihood {
  private readonly values: number[];
  private readonly counts: number[];
  private readonly range: Interval;
  private readonly mean: number;

  constructor(sample: Sample, range: Interval) {
    // The extremes stay possible even if they have not been seen, so a short run of like values proves little.
    const cells = new Map(range.map((extreme) => [extreme, EMPTY_CELL]));
    const worth = sample.size / sample.total;
    for (const [value, count] of sample.counts) cells.set(value, count * worth);
    this.values = [...cells.keys()];
    this.counts = [...cells.values()];
    this.range = range;
    this.mean = sample.mean;
  }

  /** The log-likelihood of the likeliest distribution with this mean: 0 at the sample's own, and lower elsewhere. */
  at(mean: number): number {
    const { values, counts } = this;
    const [low, high] = this.range;
    const theta = boundary(-1 / (high - mean), 1 / (mean - low), (theta) => {
      let excess = 0;
      for (let cell = 0; cell < values.length; cell++)
        excess += (counts[cell] * (values[cell] - mean)) / (1 + theta * (values[cell] - mean));
      return excess > 0;
    });
    return values.reduce((sum, value, cell) => sum - counts[cell] * Math.log1p(theta * (value - mean)), 0);
  }

  /** The means whose log-likelihood is within `drop` of the best. */
  interval(drop: number): Interval {
    const reach = (extreme: number): number =>
      this.mean === extreme ? extreme : boundary(this.mean, extreme, (mean) => this.at(mean) > -drop);
    return [reach(this.range[0]), reach(this.range[1])];
  }
}

/** Where a condition that holds at one end stops holding. It is never tried at the ends, where it may be undefined. */
function boundary(holdsAt: number, failsAt: number, holds: (point: number) => boolean): number {
  let [inside, outside] = [holdsAt, failsAt];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (inside + outside) / 2;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return (inside + outside) / 2;
}
