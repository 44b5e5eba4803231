// Spare ships are safe from the fleets in flight, but not from those that the enemy has yet to send. So suppose that
// both sides pour ships at one planet. Its *defence* at each step is the most that we could have there, and the enemy
// brings about its reach. A planet's *tenure* is the number of steps for which we can expect to hold it in that fight.

import { type Chart, NEUTRAL, OURS, type Series, type Site, series, type Trip } from './chart.ts';
import { findReach, stepsToHelp } from './future.ts';
import type { Params } from './parameters.ts';

const afterLanding = series();

/** The tenure of a planet on which we land these ships. */
export function tenureAfter(chart: Chart, target: Site, arrival: number, ships: number, params: Params): number {
  fillDefence(chart, target, afterLanding, arrival, ships);
  for (const trip of chart.trips) withdraw(chart, target, afterLanding, arrival, trip);
  return tenure(chart, target, afterLanding, arrival, params);
}

/** Brings `site.defence` up to date with the trips booked so far. */
export function findDefence(chart: Chart, site: Site): void {
  const { defence, heldFrom } = site;
  if (site.tripsCounted < 0) {
    findReach(chart, site);
    fillDefence(chart, site, defence, heldFrom, 0);
    site.tripsCounted = 0;
  }
  while (site.tripsCounted < chart.trips.length)
    withdraw(chart, site, defence, heldFrom, chart.trips[site.tripsCounted++]);
}

function fillDefence({ horizon }: Chart, site: Site, defence: Series, from: number, landed: number): void {
  const { side, ships, income, ourReach } = site;
  const start = (side[from] === OURS ? ships[from] : -ships[from]) - income[from];
  for (let k = from; k <= horizon; k++) defence[k] = start + income[k] + Math.max(landed, ourReach[k]);
}

/** A trip's ships cannot defend this site until they have landed and come on to it. A neutral's price never can. */
export function withdraw({ horizon }: Chart, site: Site, defence: Series, from: number, trip: Trip): void {
  const { legs, target, arrival } = trip;
  if (site === target) return;
  const back = arrival + stepsToHelp(target, site);
  const until = Math.min(back - 1, horizon);
  for (const { source, ships, leave } of legs)
    for (let k = Math.max(from, leave + stepsToHelp(source, site)); k <= until; k++) defence[k] -= ships;
  if (target.side[arrival] !== NEUTRAL) return;
  for (let k = Math.max(from, back); k <= horizon; k++)
    defence[k] += target.growth * (k - back) - target.ships[arrival];
}

export function tenure(
  chart: Chart,
  { theirReach, theirBlow, growth }: Site,
  defence: Series,
  from: number,
  params: Params,
): number {
  const { horizon, stepsLeft, boldness } = chart;
  const { cushion, recovery } = params;
  const threat = params.threat / boldness;
  const doubt = params.doubt / boldness;
  let chance = 1;
  let steps = 0;
  let forgone = 0;
  for (let k = from, until = Math.min(horizon, stepsLeft); k <= until; k++) {
    // Any bot can send all that one planet has. It takes a good one to gather the rest.
    const unsure = theirReach[k] - theirBlow[k];
    const edge = defence[k] - forgone - theirBlow[k] / boldness - threat * unsure;
    const isCertain = theirReach[k] === 0 && edge >= 0;
    const odds = isCertain ? 1 : 0.5 + edge / (doubt * unsure + cushion);
    chance = Math.max(0, Math.min(1, odds, chance + recovery));
    steps += chance;
    // While the enemy holds it, its growth is theirs instead of ours.
    forgone += 2 * growth * (1 - chance);
  }
  return steps + chance * stepsBeyond(chart, params);
}

/** Whoever holds a planet at the horizon is taken to keep it for this much longer. */
export const stepsBeyond = ({ horizon, stepsLeft }: Chart, params: Params): number =>
  Math.max(0, Math.min(params.tail, stepsLeft - horizon));
