// A bot may declare that it has nothing to do until one of its planets holds enough ships. The looks before that are
// skipped, here and on the judge alike.

import type { Board, PlanetState } from '../../board.ts';
import { rules } from './rules.ts';

export function holdsEnough(board: Board, player: number, ships: number): boolean {
  for (const planet of board.planets) if (planet.owner === player && board.wholeShips(planet) >= ships) return true;
  return false;
}

/** When growth alone gives an owned planet that many. It errs a tick early rather than late. */
export function tickWith(planet: PlanetState, ships: number): number {
  return Math.min(rules.lastTick, Math.max(0, planet.tick + (ships - planet.ships) / planet.growthPerTick)) | 0;
}

export function firstTickWith(board: Board, player: number, ships: number): number {
  let first = rules.lastTick;
  for (const planet of board.planets) if (planet.owner === player) first = Math.min(first, tickWith(planet, ships));
  return first;
}
