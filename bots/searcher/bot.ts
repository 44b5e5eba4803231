// The champion, with foresight. It cuts the match into *periods* of a few looks. During each one it plays out some
// moves for the next in simulations, and then makes the one that ended best. Read on with moves.ts and search.ts.

import { defineBot, perMatch, type World } from 'sw-bench';
import { USUAL, WAIT } from './moves.ts';
import { LOOK_MS, type Params, parameters, timeOf } from './parameters.ts';
import { Search } from './search.ts';

/** `budget` is for a map of up to this many planets. The champion's work grows with the square of their number. */
const USUAL_PLANETS = 13;

const memoryOf = perMatch(() => ({ move: USUAL, search: undefined as Search | undefined }));

export default defineBot({
  thinkEveryMs: LOOK_MS,
  parameters,
  think(world, params) {
    const memory = memoryOf(world);
    const { search } = memory;
    const periods = periodsPerLook(world, params);
    if (search === undefined) {
      const choosesOpening = periods > 0 && world.time < timeOf(world, params.opening);
      memory.move = choosesOpening ? WAIT : USUAL;
      memory.search = new Search(world, params, memory.move, choosesOpening ? params.opening : params.period);
    } else if (world.time >= search.startsAt) {
      memory.move = search.choice;
      memory.search = new Search(world, params, memory.move, params.period);
    }
    memory.search?.resume(periods);
    memory.move(world);
  },
});

/** The budget is a count of work and not a time, so a seed still decides the whole match. */
function periodsPerLook({ planets, rules }: World, { budget, period }: Params): number {
  const seats = rules.hasTeammate ? 4 : 2;
  const costOfALook = Math.max(1, planets.length / USUAL_PLANETS) ** 2;
  return Math.floor(budget / (costOfALook * seats * period));
}
