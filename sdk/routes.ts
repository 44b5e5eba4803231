import { mapSteadily } from './arrays.ts';
import { distance, type Route, type Rules, type Site } from './rules.ts';

/**
 * The routes from one planet, each list by the target's id. They depend only on the map, so copies of a board share
 * them. The figures that bots ask for most stand in lists of plain numbers, which stay in the processor's cache.
 */
export class Routes {
  readonly to: readonly Route[];
  /** From giving an order to the last moment at which its ships can land. */
  readonly ticksToLand: readonly number[];
  /** From giving an order to its expected landing, in game time. */
  readonly timeTo: readonly number[];
  private readonly from: Site;
  private readonly sites: readonly Site[];
  private nearest: readonly number[] | undefined = undefined;

  constructor(rules: Rules, from: Site, sites: readonly Site[]) {
    this.from = from;
    this.sites = sites;
    this.to = mapSteadily(sites, (to) => rules.route(from, to));
    const ticksToLand: number[] = [];
    const timeTo: number[] = [];
    for (const { latest, expected } of this.to) {
      ticksToLand.push(rules.orderDelayTicks + latest);
      timeTo.push((rules.orderDelayTicks + expected) * rules.tickLength);
    }
    this.ticksToLand = ticksToLand;
    this.timeTo = timeTo;
  }

  /** The ids of all other planets. */
  nearestFirst(): readonly number[] {
    if (this.nearest === undefined) {
      const { from, sites } = this;
      const distances = sites.map((site) => distance(from, site));
      this.nearest = [...sites.keys()].filter((id) => sites[id] !== from).sort((a, b) => distances[a] - distances[b]);
    }
    return this.nearest;
  }
}
