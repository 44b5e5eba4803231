// Spare ships are safe from the fleets in flight, but not from those that the enemy has yet to send. A planet's *guard*
// is what it keeps against them, at home and on its neighbours. The rest is *free*. The enemy cannot strike everywhere
// with the same ships, so one ship may guard several planets.

import type { World } from 'sw-bench';
import { type Chart, OURS, type Site } from './chart.ts';
import { findReach } from './future.ts';
import type { Params } from './parameters.ts';

export function postGuards(world: World, chart: Chart, params: Params): void {
  const { sites, horizon } = chart;
  const { halfOnly, oneFleetPerTurn } = world.rules;
  const staysBehind = oneFleetPerTurn && !halfOnly ? 1 : 0;
  const ours = sites.filter((site) => site.oursFrom <= horizon);
  for (const { free, spare } of ours) for (let k = 0; k <= horizon; k++) free[k] = Math.max(0, spare[k] - staysBehind);
  for (const site of ours) guard(chart, site, params);
  if (halfOnly) for (const { free, planet } of ours) if (free[0] < planet.ships >> 1) free[0] = 0;
}

function guard(chart: Chart, site: Site, params: Params): void {
  const { side, ships, free, ourReach, theirReach } = site;
  const { id } = site.planet;
  const until = Math.min(chart.horizon, Math.round(params.guardSteps));
  if (!site.neighbours.some((other) => other.theirsFrom + other.stepsTo[id] <= until)) return;
  findReach(chart, site);
  let least = Number.POSITIVE_INFINITY;
  let helpNeeded = 0;
  let neededAt = 0;
  for (let k = until; k >= 0 && side[k] === OURS; k--) {
    const shortfall = params.caution * theirReach[k] - ships[k];
    least = Math.min(least, params.trust * ourReach[k] - shortfall);
    free[k] = Math.max(0, Math.min(free[k], least));
    // The moment that matters is the one that takes up most of the help, of those that help can save.
    if (shortfall > 0 && shortfall <= ourReach[k] && shortfall / ourReach[k] > helpNeeded) {
      helpNeeded = shortfall / ourReach[k];
      neededAt = k;
    }
  }
  if (helpNeeded > 0) keepHelpAtHand(chart, site, neededAt, params.backup * helpNeeded);
}

/** Each neighbour keeps this share of what it could land by that step. */
function keepHelpAtHand({ horizon }: Chart, site: Site, step: number, share: number): void {
  for (const { stepsTo, spare, free, oursFrom } of site.neighbours) {
    const leave = step - 1 - stepsTo[site.planet.id];
    if (leave < 0) break;
    if (oursFrom > horizon) continue;
    const most = Math.max(0, spare[leave] * (1 - share));
    for (let k = 0; k <= leave; k++) free[k] = Math.min(free[k], most);
  }
}
