// The chart is the bot's working copy of the map, with a few series (see series.ts) for each planet.

import type { Owner, Planet, World } from 'sw-bench';
import { type Flights, rowOf, type Series, type Stock, series, type Table, table } from './series.ts';

const STEP_SECONDS = 0.1;
/** Help leaves a step late, since it answers their move. */
const HELP_DELAY = 1;

/** Sides are signs, so that ships can be added up across them. Unlike a constant, an enum costs a loop no look-up. */
export enum Side {
  Ours = 1,
  Neutral = 0,
  Theirs = -1,
}

export const sideOf = (owner: Owner): Side =>
  owner === 'enemy' ? Side.Theirs : owner === 'neutral' ? Side.Neutral : Side.Ours;

/** A planet on the chart. All but its first six fields are worked out afresh at each look, or call of `think`. */
export interface Site {
  readonly id: number;
  planet: Planet;
  /** Ships per step. */
  readonly growth: number;
  /** The flight to each planet, by id. */
  readonly stepsTo: Int32Array;
  /** All other sites, nearest first. */
  readonly neighbours: Site[];
  readonly flights: Flights;
  /** Who holds it, and with how many ships, if nobody sends again. */
  readonly side: Int8Array;
  readonly ships: Series;
  /** Its growth so far, plus our landings, less theirs: what a garrison of ours would have gained. */
  readonly income: Series;
  /** What its last holder can have sent away by then without losing it. */
  readonly spare: Series;
  /** The part of our spare ships that no trip has claimed. */
  readonly free: Series;
  /** The spare ships that each side's other planets can land on it. */
  readonly ourReach: Series;
  readonly theirReach: Series;
  /** The most of their reach that comes from a single planet. */
  readonly theirBlow: Series;
  hasReach: boolean;
  hasOurReach: boolean;
  hasBlow: boolean;
  /** The horizon up to which its series show a planet that no fleet is bound for; -1 if they do not. */
  quietUntil: number;
  /** The most ships that we could have on it by then, after this many of the chart's trips; -1 if not worked out. */
  readonly defence: Series;
  tripsCounted: number;
  /** The first step at which it is ours; past the horizon if never. */
  heldFrom: number;
  /** The first step at which it has spare ships for that side; past the horizon if never. */
  oursFrom: number;
  theirsFrom: number;
  /** Who holds it once every fleet has landed, however late. */
  fate: Side;
  /** Whether it will do as this bot plans. A teammate's planet may not. */
  obeys: boolean;
  /** Whether it has used up its one fleet of this turn. */
  hasSent: boolean;
  /** How far behind the front it lies, if it will be ours. */
  depth: number;
}

/** Ships that one planet gives to a trip, and the step at which they leave. */
export interface Leg {
  readonly source: Site;
  readonly ships: number;
  readonly leave: number;
}

/** Ships from several planets that land together. */
export interface Trip {
  readonly legs: readonly Leg[];
  readonly target: Site;
  readonly arrival: number;
}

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
  const stepsBetween = (from: Planet, to: Planet): number => Math.max(1, Math.round(from.timeTo(to) / step)) | 0;
  const spare = table(planets.length);
  const free = table(planets.length);
  // Unlike `map`, this makes the same kind of array before and after V8 has compiled it.
  const sites = Array.from(
    planets,
    (planet, id): Site => ({
      id,
      planet,
      growth: planet.growth * step,
      stepsTo: Int32Array.from(planets, (other) => stepsBetween(planet, other)),
      neighbours: [],
      flights: {
        sources: Int32Array.from(planet.neighbours, (other) => other.id),
        steps: Int32Array.from(planet.neighbours, (other) => stepsBetween(other, planet)),
      },
      side: new Int8Array(series()),
      ships: series(),
      income: series(),
      spare: rowOf(spare, id),
      free: rowOf(free, id),
      ourReach: series(),
      theirReach: series(),
      theirBlow: series(),
      hasReach: false,
      hasOurReach: false,
      hasBlow: false,
      quietUntil: -1,
      defence: series(),
      tripsCounted: -1,
      heldFrom: 0,
      oursFrom: 0,
      theirsFrom: 0,
      fate: Side.Neutral,
      obeys: false,
      hasSent: false,
      depth: Number.NaN,
    }),
  );
  for (const { flights, neighbours } of sites) for (const id of flights.sources) neighbours.push(sites[id]);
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
    stepsLeft: Number.NaN,
    trips: [],
    boldness: Number.NaN,
  };
}

export const stepsToHelp = (source: Site, site: Site): number =>
  source === site ? 0 : source.stepsTo[site.id] + HELP_DELAY;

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
