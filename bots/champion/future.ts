// What happens if nobody sends again, and what could happen if somebody did.
//
// A planet's *spare* ships can leave without losing it to the fleets in flight. A side's *reach* at a planet is the
// spare ships that it could land there by each step. Nearly every decision weighs one side's reach against the other's.

import type { World } from 'sw-bench';
import { type Chart, MOST_STEPS, NEUTRAL, OURS, type Site, sideOf, THEIRS } from './chart.ts';
import type { Params } from './parameters.ts';

export function foresee(world: World, chart: Chart, params: Params, allyObeys: boolean): void {
  for (const site of chart.sites) {
    const { owner } = world.forecast.at(site.planet);
    site.fate = sideOf(owner);
    site.obeys = allyObeys || (site.planet.owner !== 'ally' && owner !== 'ally');
    site.hasReach = false;
    site.hasSent = false;
    site.tripsCounted = -1;
  }
  chart.trips = [];
  chart.stepsLeft = (world.endTime - world.time) / chart.step;
  chart.horizon = horizonOf(chart, params);
  for (const site of chart.sites) {
    project(world, chart, site, params.margin);
    findSpare(chart, site);
    if (world.rules.halfOnly) limitToHalves(chart, site);
    if (site.oursFrom <= chart.horizon) findFree(world, chart, site);
  }
}

/** It reaches past the nearest target, and far enough to see a fight over the most remote planet. */
function horizonOf({ sites }: Chart, params: Params): number {
  let nearest = MOST_STEPS;
  let furthest = 0;
  for (const { fate, neighbours, planet } of sites) {
    const rival = neighbours.find((other) =>
      fate === OURS ? other.fate === THEIRS : other.obeys && other.fate === OURS,
    );
    if (rival === undefined) continue;
    furthest = Math.max(furthest, rival.stepsTo[planet.id]);
    if (fate !== OURS) nearest = Math.min(nearest, rival.stepsTo[planet.id]);
  }
  return Math.min(MOST_STEPS, Math.round(Math.max(nearest + params.horizon, params.farSight * furthest)));
}

/** Reads the forecast's timeline off at each step. For now, `spare` is the garrison less the margin for a fight. */
function project(world: World, { step, horizon }: Chart, site: Site, margin: number): void {
  const { planet, growth, side, ships, income, spare } = site;
  const landings = world.forecast.timeline(planet);
  const now = world.time;
  let holder = sideOf(planet.owner);
  let garrison = planet.ships;
  let gained = 0;
  let heldFrom = horizon + 1;
  for (let k = 0, next = 0; k <= horizon; k++) {
    const time = now + k * step;
    let attacked = false;
    for (; next < landings.length && landings[next].time <= time; next++) {
      const landing = landings[next];
      holder = sideOf(landing.owner);
      garrison = landing.ships + (holder === NEUTRAL ? 0 : (growth * (time - landing.time)) / step);
      gained += sideOf(landing.by) * landing.landed;
      attacked ||= sideOf(landing.by) !== holder;
    }
    if (holder === OURS && k < heldFrom) heldFrom = k;
    side[k] = holder;
    ships[k] = garrison;
    income[k] = gained;
    spare[k] = attacked ? garrison - margin : garrison;
    gained += growth;
    if (holder !== NEUTRAL) garrison += growth;
  }
  site.heldFrom = heldFrom;
}

/** A ship that leaves is missing at every later step, so what is spare is the least that is ever left. */
function findSpare({ horizon }: Chart, site: Site): void {
  const { side, spare } = site;
  const holder = side[horizon];
  let least = holder === NEUTRAL ? 0 : Number.POSITIVE_INFINITY;
  let first = horizon + 1;
  for (let k = horizon; k >= 0; k--) {
    least = side[k] === holder ? Math.max(0, Math.min(least, spare[k])) : 0;
    spare[k] = least;
    if (least > 0) first = k;
  }
  site.oursFrom = holder === OURS ? first : horizon + 1;
  site.theirsFrom = holder === THEIRS ? first : horizon + 1;
}

/**
 * Where a fleet is always half of the garrison, a planet takes several turns to empty. If it sent in every turn from
 * now, `left` would still be on it: half of what was left before, and of what has come in since.
 */
function limitToHalves({ horizon }: Chart, { ships, spare, oursFrom, theirsFrom }: Site): void {
  let left = 0;
  let before = 0;
  for (let k = Math.min(oursFrom, theirsFrom); k <= horizon; k++) {
    left = (left + ships[k] - before) / 2;
    before = ships[k];
    spare[k] = Math.min(spare[k], ships[k] - left);
  }
}

function findFree({ rules }: World, { horizon }: Chart, { free, spare, planet }: Site): void {
  // A half leaves enough behind as it is.
  const staysBehind = rules.halfOnly ? 0 : rules.staysBehind;
  for (let k = 0; k <= horizon; k++) free[k] = Math.max(0, spare[k] - staysBehind);
  if (rules.halfOnly && free[0] < planet.ships >> 1) free[0] = 0;
}

/** Help leaves a step late, since it answers their move. */
export const stepsToHelp = (source: Site, site: Site): number =>
  source === site ? 0 : source.stepsTo[site.planet.id] + 1;

/** Fills in a site's reach. It is the dearest sum, so it is done on demand. */
export function findReach({ horizon }: Chart, site: Site): void {
  if (site.hasReach) return;
  site.hasReach = true;
  const { ourReach, theirReach, theirBlow } = site;
  const { id } = site.planet;
  for (let k = 0; k <= horizon; k++) ourReach[k] = theirReach[k] = theirBlow[k] = 0;
  for (const source of site.neighbours) {
    const { stepsTo, spare, oursFrom, theirsFrom } = source;
    const flight = stepsTo[id];
    if (flight > horizon) break;
    const delay = stepsToHelp(source, site);
    for (let k = oursFrom + delay; k <= horizon; k++) ourReach[k] += spare[k - delay];
    for (let k = theirsFrom + flight; k <= horizon; k++) {
      const ships = spare[k - flight];
      theirReach[k] += ships;
      if (ships > theirBlow[k]) theirBlow[k] = ships;
    }
  }
}
