// Ships that no mission wants move up. Every planet that will not be ours has a *pull*, which fades with distance. A
// planet's *depth* turns the total pull on it back into steps: it is about the flight to the nearest such planet, and
// less where there are many. Ships in flight cannot turn, so they lose depth hop by hop, and gather where it is least.

import { best, type World } from 'sw-bench';
import { type Chart, canSend, dispatch, Side, type Site } from './chart.ts';
import { mayLeave } from './exposure.ts';
import type { Params } from './parameters.ts';

export function feedFront(world: World, chart: Chart, params: Params): void {
  if (!canSend(chart)) return;
  const ours = chart.sites.filter((site) => site.fate === Side.Ours);
  const depths = depthsOf(chart, ours, params);
  ours.forEach((source, from) => {
    if (source.planet.owner !== 'me' || source.oursFrom > 0 || source.hasSent) return;
    const ships = world.rules.halfOnly ? source.planet.ships >> 1 : Math.floor(source.free[0]);
    if (ships < 1 || ships > source.free[0]) return;
    const stop = best(ours, ({ id, side }, to) => {
      const flight = source.stepsTo[id];
      const gained = depths[from] - depths[to];
      // Landing before it has been bought would pay for it at a time that no mission chose.
      if (!(gained > params.progress * flight) || side[Math.min(flight, chart.horizon)] === Side.Neutral)
        return undefined;
      return gained / flight ** params.hop;
    });
    if (stop === undefined) return;
    const most = Math.floor(mayLeave(chart, source, stop, params));
    if (most >= (world.rules.halfOnly ? ships : 1)) dispatch(world, source, stop, Math.min(ships, most));
  });
}

function depthsOf(chart: Chart, ours: readonly Site[], params: Params): number[] {
  const { sites } = chart;
  const fading =
    chart.fadings.get(params.pullRange) ??
    sites.map(({ stepsTo }) => Array.from(stepsTo, (steps) => Math.exp(-steps / params.pullRange)));
  chart.fadings.set(params.pullRange, fading);
  const pulls = sites.map(
    ({ fate, growth }) => growth * (fate === Side.Neutral ? params.neutralPull : fate === Side.Theirs ? 1 : 0),
  );
  const depths: number[] = [];
  for (const { planet } of ours) {
    let pull = 0;
    for (let id = 0; id < pulls.length; id++) pull += pulls[id] * fading[planet.id][id];
    depths.push(-params.pullRange * Math.log(pull));
  }
  return depths;
}
