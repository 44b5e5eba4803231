// Ships that no mission wants move up. A planet's *goal* is the nearest planet that will not be ours, and its *stop* is
// a planet of ours on the way there. Ships in flight cannot turn, so they go stop by stop. A planet with no stop is the
// *front*, where they gather until a mission can use them.

import { best, type World } from 'sw-bench';
import { type Chart, dispatch, NEUTRAL, OURS, type Site } from './chart.ts';
import type { Params } from './parameters.ts';

export function feedFront(world: World, chart: Chart, params: Params): void {
  const goals = chart.sites.filter((site) => site.fate !== OURS);
  const remoteness = goals.map(
    (goal) => (goal.fate === NEUTRAL ? params.neutralFront : 1) / goal.growth ** params.lure,
  );
  for (const source of chart.sites) {
    if (source.planet.owner !== 'me' || source.oursFrom > 0 || source.hasSent) continue;
    const ships = world.rules.halfOnly ? source.planet.ships >> 1 : Math.floor(source.free[0]);
    if (ships < 1 || ships > source.free[0]) continue;
    const goal = best(goals, ({ planet }, index) => -source.stepsTo[planet.id] * remoteness[index]);
    const stop = goal && stopOnTheWay(chart, source, goal.planet.id, params);
    if (stop) dispatch(world, source, stop, ships);
  }
}

function stopOnTheWay({ sites, horizon }: Chart, source: Site, goalId: number, params: Params): Site | undefined {
  const direct = source.stepsTo[goalId];
  return best(sites, ({ planet, fate, side, stepsTo }) => {
    const there = source.stepsTo[planet.id];
    const onward = stepsTo[goalId];
    if (fate !== OURS || onward >= direct || there + onward > params.detour * direct) return undefined;
    // Landing before it has been bought would pay for it at a time that no mission chose.
    if (side[Math.min(there, horizon)] === NEUTRAL) return undefined;
    return -(params.hop * there + onward);
  });
}
