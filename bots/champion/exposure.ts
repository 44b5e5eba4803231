// Ships that go to one planet are missing at the others. A trip's *exposure* is what that costs: the growth that the
// enemy could now take from us, and could not before.

import { type Chart, OURS, type Site, series, type Trip } from './chart.ts';
import { stepsToHelp } from './future.ts';
import type { Params } from './parameters.ts';
import { findDefence, tenure, withdraw } from './tenure.ts';

const weakened = series();

/** In ships. The enemy cannot strike everywhere with the same ships, so the worst loss counts most. */
export function exposureOf(chart: Chart, trip: Trip, params: Params): number {
  let worst = 0;
  let total = 0;
  for (const site of chart.sites) {
    if (site === trip.target || !isAtStake(chart, site)) continue;
    const { defence, heldFrom, growth } = site;
    findDefence(chart, site);
    for (let k = heldFrom; k <= chart.horizon; k++) weakened[k] = defence[k];
    withdraw(chart, site, weakened, heldFrom, trip);
    const steps = tenure(chart, site, defence, heldFrom, params) - tenure(chart, site, weakened, heldFrom, params);
    const loss = 2 * growth * steps;
    total += loss;
    worst = Math.max(worst, loss);
  }
  return worst + params.otherLosses * (total - worst);
}

/** The most ships that can move from one of our planets to another now, and leave every safe planet safe. */
export function mayLeave(chart: Chart, source: Site, stop: Site, params: Params): number {
  let most = Number.POSITIVE_INFINITY;
  for (const site of chart.sites) {
    if (site === stop || !isAtStake(chart, site)) continue;
    findDefence(chart, site);
    const { defence, theirReach, heldFrom } = site;
    const until = Math.min(chart.horizon, source.stepsTo[stop.planet.id] + stepsToHelp(stop, site) - 1);
    for (let k = Math.max(heldFrom, stepsToHelp(source, site)); k <= until; k++) {
      const edge = defence[k] - params.caution * theirReach[k];
      if (edge >= 0 && edge < most) most = edge;
    }
  }
  return most;
}

/** Whether it is ours at some step, and either falls or can be attacked before the horizon. */
function isAtStake({ horizon }: Chart, { heldFrom, fate, neighbours, planet }: Site): boolean {
  if (heldFrom > horizon) return false;
  if (fate !== OURS) return true;
  for (const { stepsTo, theirsFrom } of neighbours) {
    if (stepsTo[planet.id] > horizon) break;
    if (theirsFrom + stepsTo[planet.id] <= horizon) return true;
  }
  return false;
}
