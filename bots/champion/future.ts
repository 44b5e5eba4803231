// What happens if nobody sends again, and what could happen if somebody did.
//
// A planet's *spare* ships can leave without losing it to the fleets in flight. A side's *reach* at a planet is the
// spare ships that it could land there by each step. Nearly every decision weighs one side's reach against the other's.

import type { Landing, World } from 'sw-bench';
import type { Chart } from './chart.ts';
import type { Params } from './parameters.ts';
import { addUp, MAX_STEPS } from './series.ts';
import { Side, type Site, sideOf } from './site.ts';

export function foresee(world: World, chart: Chart, params: Params, allyObeys: boolean): void {
  for (const site of chart.sites) {
    const { owner } = world.forecast.at(site.planet);
    site.fate = sideOf(owner);
    site.obeys = allyObeys || (site.planet.owner !== 'ally' && owner !== 'ally');
    site.hasTheirReach = site.hasOurReach = site.hasTheirBlow = false;
    site.hasSent = false;
    site.tripsCounted = -1;
  }
  chart.trips = [];
  chart.stepsLeft = (world.endTime - world.time) / chart.step;
  chart.horizon = horizonOf(chart, params);
  for (const site of chart.sites) foreseeSite(world, chart, site, params.margin);
}

function foreseeSite(world: World, chart: Chart, site: Site, margin: number): void {
  const { horizon } = chart;
  const { id, planet, side, ships } = site;
  const landings = world.forecast.timeline(planet);
  const holder = sideOf(planet.owner);
  // Most planets are left alone, and have the ships that they had at the last look.
  if (landings.length === 0 && site.quietUntil >= horizon && side[0] === holder && ships[0] === planet.ships)
    site.heldFrom = holder === Side.Ours ? 0 : horizon + 1;
  else {
    project(world.time, chart, site, landings, margin);
    findSpare(chart, site);
    if (world.rules.halfOnly) limitToHalves(chart, site);
    if (site.oursFrom <= horizon) findFree(world, chart, site);
    site.quietUntil = landings.length === 0 ? horizon : -1;
  }
  const isOurs = site.oursFrom <= horizon;
  chart.ourSpare.isSource[id] = Number(isOurs);
  chart.ourFree.isSource[id] = Number(isOurs && site.obeys);
  chart.theirSpare.isSource[id] = Number(site.theirsFrom <= horizon);
}

/** It reaches past the nearest target, and far enough to see a fight over the most remote planet. */
function horizonOf({ sites }: Chart, params: Params): number {
  let nearest = MAX_STEPS;
  let furthest = 0;
  for (const { fate, neighbours, id } of sites) {
    const rival = neighbours.find((other) =>
      fate === Side.Ours ? other.fate === Side.Theirs : other.obeys && other.fate === Side.Ours,
    );
    if (rival === undefined) continue;
    furthest = Math.max(furthest, rival.stepsTo[id]);
    if (fate !== Side.Ours) nearest = Math.min(nearest, rival.stepsTo[id]);
  }
  return Math.min(MAX_STEPS, Math.round(Math.max(nearest + params.horizon, params.farSight * furthest))) | 0;
}

/** Reads the forecast's timeline off at each step. For now, `spare` is the garrison less the margin for a fight. */
function project(now: number, { step, horizon }: Chart, site: Site, landings: Landing[], margin: number): void {
  const { planet, growth, side, ships, income, spare } = site;
  let holder = sideOf(planet.owner);
  let garrison = planet.ships;
  let gained = 0;
  let heldFrom = horizon + 1;
  let nextTime = landings.length > 0 ? landings[0].time : Number.POSITIVE_INFINITY;
  for (let k = 0, next = 0; k <= horizon; k++) {
    const time = now + k * step;
    let attacked = false;
    while (nextTime <= time) {
      const landing = landings[next++];
      const by = sideOf(landing.by);
      nextTime = next < landings.length ? landings[next].time : Number.POSITIVE_INFINITY;
      holder = sideOf(landing.owner);
      garrison = landing.ships + (holder === Side.Neutral ? 0 : (growth * (time - landing.time)) / step);
      gained += by * landing.landed;
      attacked ||= by !== holder;
    }
    if (holder === Side.Ours && k < heldFrom) heldFrom = k;
    side[k] = holder;
    ships[k] = garrison;
    income[k] = gained;
    spare[k] = attacked ? garrison - margin : garrison;
    gained += growth;
    if (holder !== Side.Neutral) garrison += growth;
  }
  site.heldFrom = heldFrom;
}

/** A ship that leaves is missing at every later step, so what is spare is the least that is ever left. */
function findSpare({ horizon }: Chart, site: Site): void {
  const { side, spare } = site;
  const holder = side[horizon];
  let least = holder === Side.Neutral ? 0 : Number.POSITIVE_INFINITY;
  let first = horizon + 1;
  for (let k = horizon; k >= 0; k--) {
    if (side[k] !== holder || spare[k] < 0) least = 0;
    else if (spare[k] < least) least = spare[k];
    spare[k] = least;
    if (least > 0) first = k;
  }
  site.oursFrom = holder === Side.Ours ? first : horizon + 1;
  site.theirsFrom = holder === Side.Theirs ? first : horizon + 1;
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
  for (let k = 0; k <= horizon; k++) free[k] = spare[k] > staysBehind ? spare[k] - staysBehind : 0;
  if (rules.halfOnly && free[0] < planet.ships >> 1) free[0] = 0;
}

// These sums are most of the bot's work, so each is done only on demand.

export function findOurReach({ ourSpare, horizon }: Chart, site: Site): void {
  if (!site.hasOurReach) addUp(site.ourReach, ourSpare, site.flights, horizon);
  site.hasOurReach = true;
}

export function findTheirReach({ theirSpare, horizon }: Chart, site: Site): void {
  if (!site.hasTheirReach) addUp(site.theirReach, theirSpare, site.flights, horizon);
  site.hasTheirReach = true;
}

export function findTheirBlow({ horizon }: Chart, site: Site): void {
  if (site.hasTheirBlow) return;
  site.hasTheirBlow = true;
  const { id, theirBlow } = site;
  for (let k = 0; k <= horizon; k++) theirBlow[k] = 0;
  for (const { stepsTo, spare, theirsFrom } of site.neighbours) {
    const flight = stepsTo[id];
    if (flight > horizon) break;
    for (let k = theirsFrom + flight; k <= horizon; k++)
      if (spare[k - flight] > theirBlow[k]) theirBlow[k] = spare[k - flight];
  }
}
