import { distance, type Garrison, type Route, type Rules, type Site, sideOf } from '../../rules.ts';
import type { Edition } from './editions.ts';

export const GROWTH_PER_SIZE = 10;

export const teammateOf = (seat: number): number => seat ^ 2;

/** A fleet lands all at once. */
class Hop implements Route {
  readonly earliest: number;
  readonly expected: number;
  readonly latest: number;

  constructor(turns: number) {
    this.earliest = turns;
    this.expected = turns;
    this.latest = turns;
  }

  quantile(): number {
    return this.expected;
  }
}

/** The ships that leave a garrison on an order with this count. Any count out of range means half. */
export function shipsSent(garrison: number, count: number): number {
  return count >= 1 && count < garrison ? count : garrison >> 1;
}

/** A fleet that needs 0 turns lands with those that need 1, in the turn of its launch. */
export function turnsBetween(from: Site, to: Site, distancePerTurn: number): number {
  return Math.max(1, (distance(from, to) / distancePerTurn) | 0);
}

export function rulesOf(edition: Edition): Rules {
  const { countedSends, distancePerTurn } = edition;
  const capturesWith = edition.attackerWinsTies ? 0 : 1;
  return {
    tickLength: 1,
    lastTick: edition.lastTurn,
    orderDelayTicks: 0,
    jitterTicks: 0,
    capturesWith,
    holdsWith: 1 - capturesWith,
    oneFleetPerTick: true,
    halfOnly: !countedSends,
    staysBehind: 1,
    teamMessages: edition.seats > 2,
    growthPerTick: (site: Site) => Math.round(site.size * GROWTH_PER_SIZE),
    route: (from, to) => new Hop(turnsBetween(from, to, distancePerTurn)),
    fleetSize: countedSends
      ? (garrison, wanted) => Math.max(0, Math.min(wanted, garrison - 1)) | 0
      : (garrison) => garrison >> 1,
    land(garrison: Garrison, player: number, ships: number): void {
      if (sideOf(garrison.owner) === sideOf(player)) garrison.ships += ships;
      else if (ships - garrison.ships < capturesWith) garrison.ships -= ships;
      else {
        garrison.owner = player;
        garrison.ships = ships - garrison.ships;
      }
    },
    score: (ours, theirs) => 50 + 50 * Math.sign(ours - theirs),
  };
}
