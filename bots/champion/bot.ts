// The kit's strongest bot that does not search, for every game.
// Read on with series.ts, then site, chart, future, tenure, missions, exposure, launch and front.

import { defineBot, perMatch, type World } from 'sw-bench';
import { type Chart, canSend, chartOf } from './chart.ts';
import { feedFront } from './front.ts';
import { foresee } from './future.ts';
import { launchMissions } from './launch.ts';
import { type Params, parameters } from './parameters.ts';

const GREETING = 'champion';

/** `ledUntil` is the last time at which its side was leading. */
const memoryOf = perMatch(() => ({ ledUntil: 0 }));

export default defineBot({
  thinkEveryMs: 50,
  parameters,
  think(world, params) {
    const chart = chartOf(world);
    adjustBoldness(world, chart, params);
    const allyObeys = teammateIsChampion(world);
    if (!world.mine.some((planet) => planet.ships > 0)) return;
    foresee(world, chart, params, allyObeys);
    if (!canSend(chart)) return;
    launchMissions(world, chart, params);
    feedFront(world, chart, params);
  },
});

/** It goes by the ships of the moment, since the forecast writes off every planet whose rescue has yet to leave. */
function adjustBoldness(world: World, chart: Chart, params: Params): void {
  const memory = memoryOf(world);
  if (world.forecast.lead(world.time) > 0) memory.ledUntil = world.time;
  const { ledUntil } = memory;
  chart.boldness = 1 + (params.restlessness * (world.time - ledUntil)) / (world.endTime - ledUntil + chart.step);
}

/** Two champions see the same world and make the same plan, so each can count on the other's planets as on its own. */
function teammateIsChampion(world: World): boolean {
  world.tell(GREETING);
  return world.messages.includes(GREETING);
}
