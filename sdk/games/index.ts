import { bataljaEditions } from './batalja/index.ts';
import type { Game } from './game.ts';
import { spacewar } from './spacewar/index.ts';

export const GAMES: readonly Game[] = [spacewar, ...bataljaEditions];

export const GAME_IDS: readonly string[] = GAMES.map(({ id }) => id);

export const DEFAULT_GAME: Game = spacewar;

export function gameById(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

/** The game of a batch, a run or a replay, whose id has been checked already. */
export const gameOf = ({ game }: { readonly game: string }): Game => gameById(game) as Game;
