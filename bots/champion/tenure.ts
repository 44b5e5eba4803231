// Spare ships are safe from the fleets in flight, but not from those that the enemy has yet to send. So suppose that
// both sides pour ships at one planet. Its *defence* at each step is the most that we could have there, and the enemy
// brings about its reach. A planet's *tenure* is the number of steps for which we can expect to hold it in that fight.

import type { Chart } from './chart.ts';
import { findOurReach, findTheirBlow, findTheirReach } from './future.ts';
import type { Params } from './parameters.ts';
import { type Series, series } from './series.ts';
import { Side, type Site, stepsToHelp, type Trip } from './site.ts';

/** More than any error in a sum of ships. */
export const ROUNDING = 1e-3;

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
    findTheirReach(chart, site);
    fillDefence(chart, site, defence, heldFrom, 0);
    site.tripsCounted = 0;
  }
  while (site.tripsCounted < chart.trips.length)
    withdraw(chart, site, defence, heldFrom, chart.trips[site.tripsCounted++]);
}

function fillDefence(chart: Chart, site: Site, defence: Series, from: number, landed: number): void {
  findOurReach(chart, site);
  const { horizon } = chart;
  const { side, ships, income, ourReach } = site;
  const start = (side[from] === Side.Ours ? ships[from] : -ships[from]) - income[from];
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
  if (target.side[arrival] !== Side.Neutral) return;
  for (let k = Math.max(from, back); k <= horizon; k++)
    defence[k] += target.growth * (k - back) - target.ships[arrival];
}

/** The first step at which this defence may not be enough. A quick test, which holds however the enemy's ships are spread. */
export function safeUntil(
  { horizon, boldness }: Chart,
  { theirReach }: Site,
  defence: Series,
  from: number,
  params: Params,
): number {
  const perShip = Math.max(1, params.threat + params.doubt / 2) / boldness;
  const margin = params.cushion / 2 + ROUNDING;
  let k = from;
  for (; k <= horizon; k++) {
    const reach = theirReach[k];
    if (defence[k] < (reach === 0 ? 0 : perShip * reach + margin)) break;
  }
  return k;
}

export function tenure(chart: Chart, site: Site, defence: Series, from: number, params: Params): number {
  const { theirReach, theirBlow, growth } = site;
  const { horizon, stepsLeft, boldness } = chart;
  const { cushion, recovery } = params;
  const threat = params.threat / boldness;
  const doubt = params.doubt / boldness;
  const until = Math.floor(Math.min(horizon, stepsLeft)) | 0;
  let k = Math.max(from, Math.min(until + 1, safeUntil(chart, site, defence, from, params)));
  if (k <= until) findTheirBlow(chart, site);
  let chance = 1;
  let steps = k - from;
  let forgone = 0;
  for (; k <= until; k++) {
    // Any bot can send all that one planet has. It takes a good one to gather the rest.
    const unsure = theirReach[k] - theirBlow[k];
    const edge = defence[k] - forgone - theirBlow[k] / boldness - threat * unsure;
    const range = doubt * unsure + cushion;
    const isCertain = theirReach[k] === 0 && edge >= 0;
    const odds = isCertain || edge >= range / 2 ? 1 : edge <= -range / 2 ? 0 : 0.5 + edge / range;
    chance = Math.min(odds, chance + recovery);
    steps += chance;
    // While the enemy holds it, its growth is theirs instead of ours.
    forgone += 2 * growth * (1 - chance);
  }
  return steps + chance * stepsBeyond(chart, params);
}

/** Whoever holds a planet at the horizon is taken to keep it for this much longer. */
export const stepsBeyond = ({ horizon, stepsLeft }: Chart, params: Params): number =>
  Math.max(0, Math.min(params.tail, stepsLeft - horizon));
