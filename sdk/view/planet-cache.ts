import type { PlanetState } from '../board.ts';
import type { Timeline } from '../forecast/timeline.ts';
import type { Routes } from '../routes.ts';
import type { Perspective } from './perspective.ts';

/**
 * What one seat keeps at hand about a planet. Bots ask about every pair of planets at every look, and between most
 * looks nothing happens but growth, so a question should not have to find the timeline and the routes again.
 */
export class PlanetCache {
  readonly view: Perspective;
  readonly state: PlanetState;
  /** In ships per unit of game time. */
  readonly growth: number;
  /** The one that `world.forecast` last used. The order book takes it away when the seat's own orders outdate it. */
  timeline: Timeline | undefined = undefined;
  private knownRoutes: Routes | undefined = undefined;

  constructor(view: Perspective, state: PlanetState) {
    this.view = view;
    this.state = state;
    this.growth = state.growthPerTick / view.board.rules.tickLength;
  }

  routes(): Routes {
    return this.knownRoutes === undefined ? this.findRoutes() : this.knownRoutes;
  }

  private findRoutes(): Routes {
    this.knownRoutes = this.view.board.routesFrom(this.state);
    return this.knownRoutes;
  }
}
