import { bataljaEditions } from './batalja/index.ts';
import type { Game } from './game.ts';
import { spacewar } from './spacewar/index.ts';

export const GAMES: readonly Game[] = [spacewar, ...bataljaEditions];

export const DEFAULT_GAME: Game = spacewar;

export function gameById(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
