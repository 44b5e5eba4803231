// The kit's strongest bot, for every game. Read on with chart.ts, then future, tenure, missions, exposure, launch and front.

import { defineBot, perMatch, type World } from 'sw-bench';
import { type Chart, chartOf } from './chart.ts';
import { feedFront } from './front.ts';
import { foresee } from './future.ts';
import { launchMissions } from './launch.ts';
import { type Params, parameters } from './parameters.ts';

const GREETING = 'champion';

const chartFor = perMatch(chartOf);

export default defineBot({
  thinkEveryMs: 50,
  parameters,
  think(world, params) {
    const chart = chartFor(world);
    adjustBoldness(world, chart, params);
    foresee(world, chart, params, teammateIsChampion(world));
    launchMissions(world, chart, params);
    feedFront(world, chart, params);
  },
});

/** It goes by the ships of the moment, since the forecast writes off every planet whose rescue has yet to leave. */
function adjustBoldness(world: World, chart: Chart, params: Params): void {
  if (world.forecast.lead(world.time) > 0) chart.ledUntil = world.time;
  const { ledUntil } = chart;
  chart.boldness = 1 + (params.restlessness * (world.time - ledUntil)) / (world.endTime - ledUntil + chart.step);
}

/** Two champions see the same world and make the same plan, so each can count on the other's planets as on its own. */
function teammateIsChampion(world: World): boolean {
  world.tell(GREETING);
  return world.messages.includes(GREETING);
}
