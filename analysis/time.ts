// Game time as people read and type it: seconds, or the number of the turn that is about to be played.

import type { Game } from '../sdk/games/game.ts';

export function formatTime(game: Game, time: number, digits = 2): string {
  return game.timeUnit === 's' ? `${time.toFixed(digits)} s` : `turn ${time + 1}`;
}

export const formatTick = (game: Game, tick: number): string =>
  formatTime(game, Math.floor(tick) * game.rules.tickLength);

/** When a match of so many ticks ended. No turn is about to be played then. */
export const formatEnd = (game: Game, ticks: number): string =>
  game.timeUnit === 's' ? `at ${formatTick(game, ticks)}` : `after turn ${ticks}`;

/** The number in `formatTick`, which is what `--at` takes. */
export const momentOf = (game: Game, tick: number): number =>
  game.timeUnit === 's' ? tick * game.rules.tickLength : tick + 1;

export const tickOfMoment = (game: Game, moment: number): number =>
  game.timeUnit === 's' ? moment / game.rules.tickLength : moment - 1;

/** What `--at` takes for that very tick, in as few digits as tell it from its neighbours. */
export function atArgument(game: Game, tick: number): number {
  const rounded = (digits: number): number => Number(momentOf(game, tick).toFixed(digits));
  return Math.round(tickOfMoment(game, rounded(2))) === tick ? rounded(2) : rounded(3);
}
