import type { Batch, Pairing } from '../model/batch.ts';
import type { VersusOptions } from '../model/options.ts';
import type { Lineup } from './lineup.ts';

const DEFAULT_OPPONENTS = ['sample', 'attack', 'expand'];

export const opponentsIn = ({ vs = DEFAULT_OPPONENTS }: VersusOptions): string[] => [...new Set(vs)];

/** The bots that were entered with this one, and itself. */
export const enteredWith = ({ teams }: Lineup, bot: number): readonly number[] =>
  teams?.find(({ bots }) => bots[0] === bot)?.bots ?? [bot];

/** One of the user's bots, with its partner or its ally if it has one. */
export function teamOf(lineup: Lineup, bot: number): readonly number[] {
  const team = enteredWith(lineup, bot);
  return lineup.ally === undefined || team.length > 1 ? team : [bot, lineup.ally];
}

/** A bot against each of `count` opponents, which follow one another among the lineup's bots. */
export function pairingsOf(lineup: Lineup, bot: number, firstOpponent: number, count: number): Pairing[] {
  return Array.from({ length: count }, (_, index) => ({
    ours: teamOf(lineup, bot),
    theirs: enteredWith(lineup, firstOpponent + index),
  }));
}

/** At least `usual` matches, and so many that supplied maps are all played equally often, from both seats. */
export function defaultMatches({ maps }: Lineup, usual: number): number {
  const round = Math.max(1, 2 * maps.length);
  return Math.ceil(usual / round) * round;
}

/** The lineup's first bot against each of the opponents that follow it. */
export function versusBatch(lineup: Lineup, opponents: number, matches: number | undefined, usual: number): Batch {
  const pairings = pairingsOf(lineup, 0, 1, opponents);
  return { ...lineup, pairings, matchesEach: matches ?? defaultMatches(lineup, usual) };
}
