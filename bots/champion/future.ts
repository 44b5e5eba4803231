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
  }
  chart.horizon = Math.min(MOST_STEPS, stepsToNearestTarget(chart) + Math.round(params.horizon));
  for (const site of chart.sites) {
    project(world, chart, site, params.margin);
    findSpare(chart, site);
    if (world.rules.halfOnly) limitToHalves(chart, site);
  }
}

function stepsToNearestTarget({ sites }: Chart): number {
  let steps = MOST_STEPS;
  for (const { fate, neighbours, planet } of sites) {
    if (fate === OURS) continue;
    const nearest = neighbours.find((other) => other.obeys && other.fate === OURS);
    if (nearest) steps = Math.min(steps, nearest.stepsTo[planet.id]);
  }
  return steps;
}

/** Reads the forecast's timeline off at each step. For now, `spare` is the garrison less the margin for a fight. */
function project(world: World, { step, horizon }: Chart, site: Site, margin: number): void {
  const { planet, growth, side, ships, income, spare } = site;
  const landings = world.forecast.timeline(planet);
  const now = world.time;
  let holder = sideOf(planet.owner);
  let garrison = planet.ships;
  let gained = 0;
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
    side[k] = holder;
    ships[k] = garrison;
    income[k] = gained;
    spare[k] = attacked ? garrison - margin : garrison;
    gained += growth;
    if (holder !== NEUTRAL) garrison += growth;
  }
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

/** Where a fleet is always half of the garrison, a planet takes several turns to empty. */
function limitToHalves({ horizon }: Chart, { ships, spare, oursFrom, theirsFrom }: Site): void {
  let left = 0;
  let before = 0;
  for (let k = Math.min(oursFrom, theirsFrom); k <= horizon; k++) {
    left = (left + ships[k] - before) / 2;
    before = ships[k];
    spare[k] = Math.min(spare[k], ships[k] - left);
  }
}

/** Fills in a site's reach. It is the dearest sum, so it is done on demand. */
export function findReach({ horizon }: Chart, site: Site): void {
  if (site.hasReach) return;
  site.hasReach = true;
  const { ourReach, theirReach } = site;
  const { id } = site.planet;
  for (let k = 0; k <= horizon; k++) ourReach[k] = theirReach[k] = 0;
  for (const { stepsTo, spare, oursFrom, theirsFrom } of site.neighbours) {
    const flight = stepsTo[id];
    if (flight > horizon) break;
    // Our help leaves a step late, since it answers their move.
    for (let k = oursFrom + flight + 1; k <= horizon; k++) ourReach[k] += spare[k - flight - 1];
    for (let k = theirsFrom + flight; k <= horizon; k++) theirReach[k] += spare[k - flight];
  }
}
