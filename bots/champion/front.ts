// Ships that no mission wants move up. Every planet that will not be ours has a *pull*, which fades with distance. A
// planet's *depth* turns the total pull on it back into steps: it is about the flight to the nearest such planet, and
// less where there are many. Ships in flight cannot turn, so they lose depth hop by hop, and gather where it is least.

import { best, type World } from 'sw-bench';
import { type Chart, dispatch } from './chart.ts';
import { mayLeave } from './exposure.ts';
import type { Params } from './parameters.ts';
import { Side } from './site.ts';

export function feedFront(world: World, chart: Chart, params: Params): void {
  const { sites, horizon } = chart;
  let hasDepths = false;
  for (const source of sites) {
    if (source.fate !== Side.Ours || source.oursFrom > 0 || source.hasSent || source.planet.owner !== 'me') continue;
    const ships = world.rules.halfOnly ? source.planet.ships >> 1 : Math.floor(source.free[0]);
    if (ships < 1 || ships > source.free[0]) continue;
    if (!hasDepths) findDepths(chart, params);
    hasDepths = true;
    const stop = best(sites, ({ id, fate, side, depth }) => {
      const flight = source.stepsTo[id];
      const gained = source.depth - depth;
      if (fate !== Side.Ours || !(gained > params.progress * flight)) return undefined;
      // Landing before it has been bought would pay for it at a time that no mission chose.
      return side[Math.min(flight, horizon)] === Side.Neutral ? undefined : gained / flight ** params.hop;
    });
    if (stop === undefined) continue;
    const most = Math.floor(mayLeave(chart, source, stop, params));
    if (most >= (world.rules.halfOnly ? ships : 1)) dispatch(world, source, stop, Math.min(ships, most));
  }
}

function findDepths(chart: Chart, { pullRange, neutralPull }: Params): void {
  const fadings = fadingsOf(chart, pullRange);
  for (const site of chart.sites) {
    if (site.fate !== Side.Ours) continue;
    const fading = fadings[site.id];
    let pull = 0;
    for (const { id, fate, growth } of chart.sites)
      if (fate !== Side.Ours) pull += (fate === Side.Neutral ? growth * neutralPull : growth) * fading[id];
    site.depth = -pullRange * Math.log(pull);
  }
}

/** The share of a pull that is left, by the ids of the two planets. */
function fadingsOf({ sites, fadings }: Chart, pullRange: number): Float64Array[] {
  const fading =
    fadings.get(pullRange) ??
    Array.from(sites, ({ stepsTo }) => Float64Array.from(stepsTo, (steps) => Math.exp(-steps / pullRange)));
  fadings.set(pullRange, fading);
  return fading;
}
