// What the worker is doing, in memory that its watchdog thread can read even while a bot loops for ever.

import { Worker } from 'node:worker_threads';
import { kitPath } from '../kit.ts';
import { IDLE, megabytesInUse, SLOT, SLOT_COUNT, type WatchdogData } from './vitals-layout.ts';

export { LOADING } from './vitals-layout.ts';

const vitals = new Int32Array(new SharedArrayBuffer(SLOT_COUNT * Int32Array.BYTES_PER_ELEMENT));

export function startWatchdog(parentPid: number): void {
  rest();
  const workerData: WatchdogData = { vitals, parentPid };
  new Worker(kitPath('dist', 'watchdog.cjs'), { workerData, execArgv: [], stdout: true, stderr: true }).unref();
}

/** Also called when a match is taken up again after waiting for a program. */
export function beginMatch(job: number, index: number): void {
  vitals[SLOT.job] = job;
  vitals[SLOT.match] = index;
  vitals[SLOT.attempt]++;
  vitals[SLOT.suspect] = 0;
  if (vitals[SLOT.weighedMb] !== 0) vitals.fill(0, SLOT.weighedMb);
}

/** A call is never taken for a hang while it is within this. */
export function setBudget(budgetMs: number): void {
  vitals[SLOT.budgetMs] = budgetMs;
}

export function beginCall(seat: number, tick: number): void {
  vitals[SLOT.seat] = seat;
  vitals[SLOT.tick] = tick;
}

export function rest(): void {
  vitals[SLOT.seat] = IDLE;
}

/** Whether the watchdog finds this match slow or large enough that each call should be measured. */
export function isSuspect(): boolean {
  return vitals[SLOT.suspect] !== 0;
}

/** Books the memory taken since the previous weighing to a seat, so that the right bot is blamed at the limit. */
export function weigh(seat: number): void {
  if (vitals[SLOT.weighedMb] === 0) return;
  const megabytes = megabytesInUse();
  vitals[SLOT.takenMb + seat] += megabytes - vitals[SLOT.weighedMb];
  vitals[SLOT.weighedMb] = megabytes;
}
