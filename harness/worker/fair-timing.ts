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

/** Asking for the CPU time is a system call, so it is done at most this often. */
const CPU_READING_EVERY_MS = 1;

let cpuReading = process.cpuUsage();
let cpuReadAt = 0;

export function startStopwatch(): number {
  const now = performance.now();
  if (now - cpuReadAt > CPU_READING_EVERY_MS) {
    cpuReading = process.cpuUsage();
    cpuReadAt = now;
  }
  return now;
}

/** A call's thinking time if that was over the budget, otherwise 0. Time spent waiting for a core does not count. */
export function overrunMs(started: number, budgetMs: number): number {
  const wallMs = performance.now() - started;
  if (wallMs <= budgetMs) return 0;
  const { user, system } = process.cpuUsage(cpuReading);
  const tookMs = Math.min(wallMs, (user + system) / 1000);
  return tookMs > budgetMs ? tookMs : 0;
}
