// The champion, with foresight. It cuts the match into *periods* of a few looks. During each one it plays out some
// moves for the next in simulations, and then makes the one that ended best. Read on with moves, search and enemy.

import { defineBot, perMatch, type World } from 'sw-bench';
import { USUAL } from './moves.ts';
import { lookGap, type Params, parameters } from './parameters.ts';
import { Search } from './search.ts';

/** `budget` is for a map of up to this many planets. The champion's work grows with the square of their number. */
const USUAL_PLANETS = 13;

/** In Space War, a search waits this many frames after a look, so that the look's orders are out and none waits for it. */
const PAUSE_FRAMES = 3;

const memoryOf = perMatch(() => ({
  move: USUAL,
  search: undefined as Search | undefined,
  surprises: [] as number[],
  nextLook: 0,
  nextSearch: Number.POSITIVE_INFINITY,
}));

export default defineBot({
  // It is called in every frame, but takes a look only at the champion's pace, and searches in between.
  thinkEveryMs: 1,
  parameters,
  think(world, params) {
    const memory = memoryOf(world);
    const frame = world.rules.orderDelay;
    const now = world.time + frame / 2;
    if (now >= memory.nextLook) {
      look(world, params);
      const onSchedule = memory.nextLook + lookGap(world);
      memory.nextLook = onSchedule > now ? onSchedule : world.time + lookGap(world);
      memory.nextSearch = world.time + PAUSE_FRAMES * frame;
    } else if (now >= memory.nextSearch) {
      memory.search?.resume(periodsPerLook(world, params), memory.nextLook);
      memory.nextSearch = Number.POSITIVE_INFINITY;
    }
  },
});

function look(world: World, params: Params): void {
  const memory = memoryOf(world);
  const periods = periodsPerLook(world, params);
  const isNewPeriod = memory.search === undefined || world.time >= memory.search.startsAt;
  if (isNewPeriod) {
    const surprise = memory.search?.surprise();
    if (surprise !== undefined) memory.surprises.push(surprise);
    const usualSurprise = mean(memory.surprises);
    world.record('surprise', usualSurprise);
    const isTrusted = usualSurprise <= params.tolerance;
    memory.move = (isTrusted && memory.search?.choice) || USUAL;
    memory.search = new Search(world, params, memory.move, isTrusted);
  }
  // A turn's orders lose nothing by waiting. In real time, only the prediction must come before them.
  if (world.rules.turnBased) memory.search?.resume(periods, world.time);
  else if (isNewPeriod) memory.search?.resume(Math.min(1, periods), world.time);
  memory.move(world);
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value / values.length, 0);

/** The budget is a count of work and not a time, so a seed still decides the whole match. */
function periodsPerLook({ planets, rules }: World, { budget, period }: Params): number {
  const seats = rules.hasTeammate ? 4 : 2;
  const costOfALook = Math.max(1, planets.length / USUAL_PLANETS) ** 2;
  return Math.floor(budget / (costOfALook * seats * period));
}
