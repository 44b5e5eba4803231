import type { Pairing } from '../batch/batch.ts';
import type { Field } from '../batch/prepare.ts';

export const DEFAULT_OPPONENTS = ['sample', 'attack', 'expand'];

/** One of the user's bots, with its ally if it has one. */
export const teamOf = ({ ally }: Field, bot: number): number[] => (ally === undefined ? [bot] : [bot, ally]);

/** A bot against each of `count` opponents, which follow one another among the field's bots. */
export function pairingsOf(field: Field, bot: number, firstOpponent: number, count: number): Pairing[] {
  return Array.from({ length: count }, (_, index) => ({ ours: teamOf(field, bot), theirs: [firstOpponent + index] }));
}

/** At least `usual` matches, and so many that supplied maps are all played equally often, from both seats. */
export function defaultMatches({ maps }: Field, usual: number): number {
  const round = Math.max(1, 2 * maps.length);
  return Math.ceil(usual / round) * round;
}
