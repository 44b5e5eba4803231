// The chart is the bot's working copy of the map: a site for each planet, and what holds for all of them in this look.

import type { World } from 'sw-bench';
import { rowOf, type Stock, type Table, table } from './series.ts';
import { HELP_DELAY, type Site, siteOf, type Trip } from './site.ts';

const STEP_SECONDS = 0.1;

export interface Chart {
  /** In game time. */
  readonly step: number;
  readonly sites: readonly Site[];
  /** The sites' `spare` and `free` series, as sums take them. */
  readonly ourSpare: Stock;
  readonly theirSpare: Stock;
  readonly ourFree: Stock;
  /** For each pull range, the share of a pull on the front that is left, by the ids of the two planets. */
  readonly fadings: Map<number, Float64Array[]>;
  readonly game: string;
  /** The ships beyond a garrison that it takes to capture: 0 where the attacker wins a tie. */
  readonly toCapture: number;
  horizon: number;
  stepsLeft: number;
  /** Those booked in this look. */
  trips: Trip[];
  /** 1 or more. It grows for as long as we are not leading, so that a stand-off ends in a try for the win. */
  boldness: number;
}

/**
 * A chart is dear to draw, and holds nothing that a look does not check or work out afresh. So one serves every world
 * on its map, such as those of a search that plays this bot thousands of times.
 */
let latest: Chart | undefined;

export function chartOf(world: World): Chart {
  if (latest === undefined || !moveTo(latest, world)) latest = drawChart(world);
  return latest;
}

/** Gives a chart this world's planets, and returns whether it is of the same map. */
function moveTo({ sites, game }: Chart, { planets, rules }: World): boolean {
  if (sites[0].planet === planets[0]) return true;
  if (game !== rules.game || sites.length !== planets.length) return false;
  for (const site of sites) {
    const { x, y, z, size } = site.planet;
    const planet = planets[site.id];
    if (planet.x !== x || planet.y !== y || planet.z !== z || planet.size !== size) return false;
    site.planet = planet;
  }
  return true;
}

function drawChart({ planets, rules }: World): Chart {
  const step = rules.turnBased ? 1 : STEP_SECONDS;
  const spare = table(planets.length);
  const free = table(planets.length);
  // Unlike `map`, this makes the same kind of array before and after V8 has compiled it.
  const sites = Array.from(planets, (planet, id) => siteOf(planet, planets, step, rowOf(spare, id), rowOf(free, id)));
  for (const { id, planet, neighbours, flights } of sites)
    planet.neighbours.forEach((other, rank) => {
      neighbours.push(sites[other.id]);
      flights.sources[rank] = other.id;
      flights.steps[rank] = sites[other.id].stepsTo[id];
    });
  const stock = (rows: Table, delay: number): Stock => ({ rows, delay, isSource: new Uint8Array(sites.length) });
  return {
    step,
    sites,
    ourSpare: stock(spare, HELP_DELAY),
    theirSpare: stock(spare, 0),
    ourFree: stock(free, 0),
    fadings: new Map(),
    game: rules.game,
    toCapture: rules.capturesWith,
    horizon: 0,
    // NaN makes V8 store doubles from the start.
    stepsLeft: Number.NaN,
    trips: [],
    boldness: Number.NaN,
  };
}

/** Whether one of this player's own planets could still send in this look. If not, there is nothing left to decide. */
export function canSend({ sites }: Chart): boolean {
  for (const { oursFrom, free, planet } of sites)
    if (oursFrom === 0 && free[0] > 0 && planet.owner === 'me') return true;
  return false;
}

/** Gives an order. One from a teammate's planet is only noted, since the teammate makes the same plan. */
export function dispatch(world: World, source: Site, target: Site, ships: number): void {
  if (source.planet.owner === 'me') world.send(source.planet, target.planet, ships);
  source.hasSent = world.rules.oneFleetPerTurn;
}
