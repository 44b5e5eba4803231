// A slow bot must pay for its thinking time, but a busy machine must never make a fast bot pay.

import type { Match } from './match.ts';

/** Timing each call would add a twentieth to a match as short as this. */
const WORTH_TIMING_MS = 4;
/** Compilation or garbage collection can stretch a few calls in a match, but not this many. */
const SURELY_SLOW_CALLS = 10;

let timed = true;

/** Plays a match, and plays it again if the first attempt leaves doubt about a bot's speed. */
export function playFairly(setUp: (timed: boolean) => Match): Match {
  const started = performance.now();
  let match = setUp(timed).play();
  const tookMs = performance.now() - started;
  if (!timed && tookMs > match.budgetMs) match = setUp(true).play();
  if (match.slowCalls() > 0 && match.slowCalls() < SURELY_SLOW_CALLS) match = setUp(true).play();
  timed = tookMs > WORTH_TIMING_MS;
  return match;
}
