// The chart is the bot's working copy of the map. It cuts the near future into equal *steps*, of one turn or a tenth
// of a second, so that every game looks alike. A *series* is a number for each step, from now (0) to the *horizon*.

import type { Owner, Planet, World } from 'sw-bench';

const STEP_SECONDS = 0.1;
export const MOST_STEPS = 160;

// Sides are signs, so that ships can be added up across them.
export const OURS = 1;
export const NEUTRAL = 0;
export const THEIRS = -1;

export const sideOf = (owner: Owner): number => (owner === 'enemy' ? THEIRS : owner === 'neutral' ? NEUTRAL : OURS);

export type Series = number[];
// Filled with a fraction, so that V8 stores every series as doubles from the start.
export const series = (): Series => new Array(MOST_STEPS + 2).fill(0.5);

/** A planet on the chart. All but its first four fields are worked out afresh at each look, or call of `think`. */
export interface Site {
  readonly planet: Planet;
  /** Ships per step. */
  readonly growth: number;
  /** The flight to each planet, by id. */
  readonly stepsTo: readonly number[];
  /** All other sites, nearest first. */
  readonly neighbours: Site[];
  /** Who holds it, and with how many ships, if nobody sends again. */
  readonly side: Series;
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
  /** The most ships that we could have on it by then, after this many of the chart's trips; -1 if not worked out. */
  readonly defence: Series;
  tripsCounted: number;
  /** The first step at which it is ours; past the horizon if never. */
  heldFrom: number;
  /** The first step at which it has spare ships for that side; past the horizon if never. */
  oursFrom: number;
  theirsFrom: number;
  /** Who holds it once every fleet has landed, however late. */
  fate: number;
  /** Whether it will do as this bot plans. A teammate's planet may not. */
  obeys: boolean;
  /** Whether it has used up its one fleet of this turn. */
  hasSent: boolean;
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
  /** The ships beyond a garrison that it takes to capture: 0 where the attacker wins a tie. */
  readonly toCapture: number;
  horizon: number;
  stepsLeft: number;
  /** Those booked in this look. */
  trips: Trip[];
  /** 1 or more. It grows for as long as we are not leading, so that a stand-off ends in a try for the win. */
  boldness: number;
  /** The last time at which we were leading. */
  ledUntil: number;
  /** The share of a pull on the front that is left, by the ids of the two planets. */
  fading: number[][] | undefined;
}

export function chartOf(world: World): Chart {
  const step = world.rules.turnBased ? 1 : STEP_SECONDS;
  const sites = world.planets.map(
    (planet): Site => ({
      planet,
      growth: planet.growth * step,
      stepsTo: world.planets.map((other) => Math.max(1, Math.round(planet.timeTo(other) / step))),
      neighbours: [],
      side: series(),
      ships: series(),
      income: series(),
      spare: series(),
      free: series(),
      ourReach: series(),
      theirReach: series(),
      theirBlow: series(),
      hasReach: false,
      defence: series(),
      tripsCounted: -1,
      heldFrom: 0,
      oursFrom: 0,
      theirsFrom: 0,
      fate: NEUTRAL,
      obeys: false,
      hasSent: false,
    }),
  );
  for (const { planet, neighbours } of sites) neighbours.push(...planet.neighbours.map(({ id }) => sites[id]));
  const toCapture = world.rules.capturesWith;
  return { step, sites, toCapture, horizon: 0, stepsLeft: 0, trips: [], boldness: 1, ledUntil: 0, fading: undefined };
}

/** Gives an order. One from a teammate's planet is only noted, since the teammate makes the same plan. */
export function dispatch(world: World, source: Site, target: Site, ships: number): void {
  if (source.planet.owner === 'me') world.send(source.planet, target.planet, ships);
  source.hasSent = world.rules.oneFleetPerTurn;
}
