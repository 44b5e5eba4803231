// Ships that go to one planet are missing at the others. A trip's *exposure* is what that costs: the growth that the
// enemy could now take from us, and could not before.

import type { Chart } from './chart.ts';
import type { Params } from './parameters.ts';
import { series } from './series.ts';
import { Side, type Site, stepsToHelp, type Trip } from './site.ts';
import { findDefence, safeUntil, tenure, withdraw } from './tenure.ts';

const weakened = series();

/** In ships. The enemy cannot strike everywhere with the same ships, so the worst loss counts most. */
export function exposureOf(chart: Chart, trip: Trip, params: Params): number {
  const buys = trip.target.side[trip.arrival] === Side.Neutral;
  let worst = 0;
  let total = 0;
  for (const site of chart.sites) {
    if (site === trip.target || !isAtStake(chart, site)) continue;
    const { defence, heldFrom, growth } = site;
    findDefence(chart, site);
    weakened.set(defence);
    withdraw(chart, site, weakened, heldFrom, trip);
    // Only a neutral that we buy can add to a defence, so otherwise a planet that is safe now was safe before.
    if (!buys && safeUntil(chart, site, weakened, heldFrom, params) > chart.horizon) continue;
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
    const { defence, theirReach, heldFrom } = site;
    const from = Math.max(heldFrom, stepsToHelp(source, site));
    const until = Math.min(chart.horizon, source.stepsTo[stop.id] + stepsToHelp(stop, site) - 1);
    if (site === stop || from > until || !isAtStake(chart, site)) continue;
    findDefence(chart, site);
    for (let k = from; k <= until; k++) {
      const edge = defence[k] - params.caution * theirReach[k];
      if (edge >= 0 && edge < most) most = edge;
    }
  }
  return most;
}

/** Whether it is ours at some step, and either falls or can be attacked before the horizon. */
function isAtStake({ horizon }: Chart, { heldFrom, fate, neighbours, id }: Site): boolean {
  if (heldFrom > horizon) return false;
  if (fate !== Side.Ours) return true;
  for (const { stepsTo, theirsFrom } of neighbours) {
    if (stepsTo[id] > horizon) break;
    if (theirsFrom + stepsTo[id] <= horizon) return true;
  }
  return false;
}
