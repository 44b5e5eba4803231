// A *site* is what the bot works out about one planet.

import type { Owner, Planet } from 'sw-bench';
import { type Flights, MAX_STEPS, type Series, series } from './series.ts';

/** Help leaves a step late, since it answers their move. */
export const HELP_DELAY = 1;

/** Sides are signs, so that ships can be added up across them. Unlike a constant, an enum costs a loop no look-up. */
export enum Side {
  Ours = 1,
  Neutral = 0,
  Theirs = -1,
}

export const sideOf = (owner: Owner): Side =>
  owner === 'enemy' ? Side.Theirs : owner === 'neutral' ? Side.Neutral : Side.Ours;

/** All but its first six fields are brought up to date at each look, or call of `think`. */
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
  /** Which of those three have been worked out in this look. */
  hasTheirReach: boolean;
  hasOurReach: boolean;
  hasTheirBlow: boolean;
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

/** `step` is a step's length in game time. The chart fills in its neighbours and flights. */
export function siteOf(planet: Planet, planets: readonly Planet[], step: number, spare: Series, free: Series): Site {
  const stepsTo = new Int32Array(planets.length);
  for (const other of planets) stepsTo[other.id] = Math.max(1, Math.round(planet.timeTo(other) / step));
  return {
    id: planet.id,
    planet,
    growth: planet.growth * step,
    stepsTo,
    neighbours: [],
    flights: { sources: new Int32Array(planets.length - 1), steps: new Int32Array(planets.length - 1) },
    side: new Int8Array(MAX_STEPS + 1),
    ships: series(),
    income: series(),
    spare,
    free,
    ourReach: series(),
    theirReach: series(),
    theirBlow: series(),
    hasTheirReach: false,
    hasOurReach: false,
    hasTheirBlow: false,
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
  };
}

export const stepsToHelp = (source: Site, site: Site): number =>
  source === site ? 0 : source.stepsTo[site.id] + HELP_DELAY;
