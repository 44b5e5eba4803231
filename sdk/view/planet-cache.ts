// Bots ask about every pair of planets at every look, and between most looks nothing happens but growth. So a seat
// keeps each planet's timeline and routes at hand, and checks the timelines only after something has happened.

import { mapSteadily } from '../arrays.ts';
import type { Board, PlanetState } from '../board.ts';
import type { Timeline } from '../forecast/timeline.ts';
import type { Routes } from '../routes.ts';
import { NEVER } from '../rules.ts';

const UNKNOWN = -1;

/** What one seat keeps at hand about a planet. */
export class PlanetCache {
  readonly seat: SeatCache;
  readonly state: PlanetState;
  /** In ships per unit of game time. */
  readonly growth: number;
  /** The one that `world.forecast` last used. It can be trusted while the seat's cache is current. */
  timeline: Timeline | undefined = undefined;
  /** The timeline's own, which answers most questions. On a large map, reading the timeline for it is slow. */
  finalSide = UNKNOWN;
  private knownRoutes: Routes | undefined = undefined;

  constructor(seat: SeatCache, state: PlanetState) {
    this.seat = seat;
    this.state = state;
    this.growth = state.growthPerTick / seat.board.rules.tickLength;
  }

  routes(): Routes {
    return this.knownRoutes === undefined ? this.findRoutes() : this.knownRoutes;
  }

  private findRoutes(): Routes {
    this.knownRoutes = this.seat.board.routesFrom(this.state);
    return this.knownRoutes;
  }
}

/** One seat's caches of all planets. */
export class SeatCache {
  readonly board: Board;
  readonly side: number;
  /** By planet id. */
  readonly planets: readonly PlanetCache[];
  /** The kept timelines are good while the board has this revision, and until this tick. */
  private revision = 0;
  private dueTick = NEVER;

  constructor(board: Board, side: number) {
    this.board = board;
    this.side = side;
    this.planets = mapSteadily(board.planets, (planet) => new PlanetCache(this, planet));
  }

  isCurrent(): boolean {
    const { board } = this;
    return board.revision === this.revision && board.tick < this.dueTick;
  }

  /** Takes a timeline that is good now, and leaves the whole cache current. */
  keep(timeline: Timeline): void {
    if (!this.isCurrent()) this.forgetOutdated();
    const cache = this.planets[timeline.planet.id];
    cache.timeline = timeline;
    cache.finalSide = timeline.finalSide;
    this.dueTick = Math.min(this.dueTick, timeline.dueTick);
  }

  /** For a planet that the seat's own orders change, since the board knows nothing of those. */
  forget(planet: PlanetState): void {
    const cache = this.planets[planet.id];
    cache.timeline = undefined;
    cache.finalSide = UNKNOWN;
  }

  private forgetOutdated(): void {
    const { planets, board } = this;
    this.revision = board.revision;
    this.dueTick = NEVER;
    for (let id = 0; id < planets.length; id++) {
      const cache = planets[id];
      const { timeline } = cache;
      if (timeline === undefined) continue;
      if (timeline.isGoodAt(board.tick)) {
        // Seats share their timelines, so another may have brought this one up to date.
        cache.finalSide = timeline.finalSide;
        this.dueTick = Math.min(this.dueTick, timeline.dueTick);
      } else this.forget(cache.state);
    }
  }
}
