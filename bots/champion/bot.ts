// The kit's strongest bot, for every game. Read chart.ts first, then the files in the order in which `think` uses them.

import { defineBot, type World } from 'sw-bench';
import { type Chart, chartOf } from './chart.ts';
import { feedFront } from './front.ts';
import { foresee } from './future.ts';
import { postGuards } from './guard.ts';
import { launchMissions } from './launch.ts';
import { parameters } from './parameters.ts';

const GREETING = 'champion';

let chart: Chart | undefined;

export default defineBot({
  thinkEveryMs: 50,
  parameters,
  think(world, params) {
    chart ??= chartOf(world);
    chart.boldness = world.forecast.lead() > 0 ? 1 : 1 + (params.restlessness * world.time) / (100 * chart.step);
    foresee(world, chart, params, teammateIsChampion(world));
    postGuards(world, chart, params);
    launchMissions(world, chart, params);
    feedFront(world, chart, params);
  },
});

/** Two champions see the same world and make the same plan, so each can count on the other's planets as on its own. */
function teammateIsChampion(world: World): boolean {
  world.tell(GREETING);
  return world.messages.includes(GREETING);
}
