// A bot may declare that it has nothing to do until one of its planets holds enough ships. The looks before that are
// skipped, here and on the judge alike.

import type { Board, PlanetState } from '../../board.ts';
import { shipsAt } from '../../rules.ts';
import { rules } from './rules.ts';

/** Tells when one of a player's planets holds enough ships. */
export class WakeCondition {
  readonly ships: number;
  private readonly board: Board;
  private readonly player: number;
  /** The planet that was last expected to get there first. It mostly does, which spares a search. */
  private likeliest: PlanetState;
  private soonest = 0;

  constructor(board: Board, player: number, ships: number) {
    this.board = board;
    this.player = player;
    this.ships = ships;
    this.likeliest = board.planets[0];
  }

  isMet(): boolean {
    return this.holdsEnough(this.likeliest) || this.search();
  }

  /** Once `isMet` has said no: when growth alone could meet it, or a tick earlier. */
  expectedTick(): number {
    return this.soonest;
  }

  /** Whether growth alone now makes that planet meet it by `tick`. If so, that is what it expects. */
  isMetBy(planet: PlanetState, tick: number): boolean {
    if (shipsAt(planet, tick) < this.ships) return false;
    this.likeliest = planet;
    this.soonest = Math.max(this.board.tick, planet.tick + (this.ships - planet.ships) / planet.growthPerTick) | 0;
    return true;
  }

  /** Finds the planet that will get there first, and says whether it holds enough already. */
  private search(): boolean {
    const { planets } = this.board;
    this.soonest = rules.lastTick;
    for (let id = 0; id < planets.length; id++) {
      const planet = planets[id];
      if (planet.owner === this.player && this.isMetBy(planet, this.soonest) && this.holdsEnough(planet)) return true;
    }
    return false;
  }

  private holdsEnough(planet: PlanetState): boolean {
    return planet.owner === this.player && shipsAt(planet, this.board.tick) >= this.ships;
  }
}
