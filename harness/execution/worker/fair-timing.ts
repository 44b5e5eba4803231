// A slow bot must pay for its thinking time, but a busy machine must never make a fast bot pay.

import type { Pairing } from '../../model/batch.ts';
import type { Match } from './match.ts';

/** Timing each call would add a twentieth to a match as short as this. */
const WORTH_TIMING_MS = 4;
/** Compilation or garbage collection can stretch a few calls in a match, but not this many. */
const SURELY_SLOW_CALLS = 10;

/** While V8 still compiles a bot, its threads add to the CPU time of many more calls, and of several attempts. */
const SURELY_SLOW_COLD_CALLS = 100;
const MAX_COLD_REPEATS = 3;

let timed = true;
/** Those that this worker has played often enough for their code to be compiled. */
const warmedUp = new WeakSet<Pairing>();

/** Plays a match, and plays it again if the first attempt leaves doubt about a bot's speed. */
export function playFairly(setUp: (timed: boolean) => Match, pairing: Pairing): Match {
  const started = performance.now();
  let match = setUp(timed).play();
  const tookMs = performance.now() - started;
  if (!timed && tookMs > match.budgetMs) match = setUp(true).play();
  if (match.slowCalls() > 0) match = repeatWhileInDoubt(match, setUp, pairing);
  timed = tookMs > WORTH_TIMING_MS;
  return match;
}

function repeatWhileInDoubt(first: Match, setUp: (timed: boolean) => Match, pairing: Pairing): Match {
  const [repeats, surelySlow] = warmedUp.has(pairing)
    ? [1, SURELY_SLOW_CALLS]
    : [MAX_COLD_REPEATS, SURELY_SLOW_COLD_CALLS];
  warmedUp.add(pairing);
  let match = first;
  for (let left = repeats; left > 0 && match.slowCalls() > 0 && match.slowCalls() < surelySlow; left--)
    match = setUp(true).play();
  return match;
}
