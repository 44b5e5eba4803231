import { type Moments, scoreInterval } from '../interval.ts';
import { DRAW } from '../record.ts';
import { normalBelow } from './normal.ts';

/** Null stands for a side with no bound, as after a clean sweep. */
export type Bounds = readonly [low: number | null, high: number | null];

export interface EloDifference {
  /** Null after a clean sweep, which has only a bound. */
  readonly elo: number | null;
  readonly ci95: Bounds;
  /** The likelihood of superiority, from 0 to 1. */
  readonly superiority: number;
}

/** Ratings count wins, not margins: 100 for a win, 50 for a draw and 0 for a loss. */
export const outcomeOf = ({ score }: { readonly score: number }): number => DRAW + DRAW * Math.sign(score - DRAW);

export const eloOfOdds = (odds: number): number => 400 * Math.log10(odds);

export function eloDifference(outcomes: Moments): EloDifference {
  const { size, mean, variance } = outcomes;
  const elo = (share: number): number | null => (share > 0 && share < 100 ? eloOfOdds(share / (100 - share)) : null);
  const [low, high] = scoreInterval(outcomes);
  // With no spread to go by, assume the widest.
  const error = Math.sqrt((variance || DRAW ** 2) / size);
  return { elo: elo(mean), ci95: [elo(low), elo(high)], superiority: normalBelow((mean - DRAW) / error) };
}
