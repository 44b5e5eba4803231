// The champion, with foresight. It cuts the match into *periods* of a few looks. During each one it plays out some
// moves for the next in simulations, and then makes the one that ended best. Read on with moves, search and enemy.

import { defineBot, perMatch, type World } from 'sw-bench';
import { USUAL } from './moves.ts';
import { LOOK_MS, type Params, parameters } from './parameters.ts';
import { Search } from './search.ts';

/** `budget` is for a map of up to this many planets. The champion's work grows with the square of their number. */
const USUAL_PLANETS = 13;

const memoryOf = perMatch(() => ({ move: USUAL, search: undefined as Search | undefined, surprises: [] as number[] }));

export default defineBot({
  thinkEveryMs: LOOK_MS,
  parameters,
  think(world, params) {
    const memory = memoryOf(world);
    if (memory.search === undefined || world.time >= memory.search.startsAt) {
      const surprise = memory.search?.surprise();
      if (surprise !== undefined) memory.surprises.push(surprise);
      const usualSurprise = mean(memory.surprises);
      world.record('surprise', usualSurprise);
      const isTrusted = usualSurprise <= params.tolerance;
      memory.move = (isTrusted && memory.search?.choice) || USUAL;
      memory.search = new Search(world, params, memory.move, isTrusted);
    }
    memory.search.resume(periodsPerLook(world, params));
    memory.move(world);
  },
});

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value / values.length, 0);

/** The budget is a count of work and not a time, so a seed still decides the whole match. */
function periodsPerLook({ planets, rules }: World, { budget, period }: Params): number {
  const seats = rules.hasTeammate ? 4 : 2;
  const costOfALook = Math.max(1, planets.length / USUAL_PLANETS) ** 2;
  return Math.floor(budget / (costOfALook * seats * period));
}
