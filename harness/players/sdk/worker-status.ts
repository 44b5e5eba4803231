// What the worker is doing, in memory that its watchdog thread can read even while a bot loops for ever.

import { Worker } from 'node:worker_threads';
import { kitPath } from '../../system/kit.ts';
import { IDLE, megabytesInUse, SLOT, SLOT_COUNT, type WatchdogData } from './worker-status-layout.ts';

export { LOADING } from './worker-status-layout.ts';

const status = new Int32Array(new SharedArrayBuffer(SLOT_COUNT * Int32Array.BYTES_PER_ELEMENT));

export function startWatchdog(parentPid: number): void {
  rest();
  const workerData: WatchdogData = { status, parentPid };
  new Worker(kitPath('dist', 'watchdog.cjs'), { workerData, execArgv: [], stdout: true, stderr: true }).unref();
}

/** Also called when a match is taken up again after waiting for a program. */
export function beginMatch(job: number, index: number): void {
  status[SLOT.job] = job;
  status[SLOT.match] = index;
  status[SLOT.attempt]++;
  status[SLOT.suspect] = 0;
  if (status[SLOT.weighedMb] !== 0) status.fill(0, SLOT.weighedMb);
}

/** A call is never taken for a hang while it is within this. */
export function setBudget(budgetMs: number): void {
  status[SLOT.budgetMs] = budgetMs;
}

export function beginCall(seat: number, tick: number): void {
  status[SLOT.seat] = seat;
  status[SLOT.tick] = tick;
}

export function rest(): void {
  status[SLOT.seat] = IDLE;
}

/** Whether the watchdog finds this match slow or large enough that each call should be measured. */
export function isSuspect(): boolean {
  return status[SLOT.suspect] !== 0;
}

/** Books the memory taken since the previous weighing to a seat, so that the right bot is blamed at the limit. */
export function weigh(seat: number): void {
  if (status[SLOT.weighedMb] === 0) return;
  const megabytes = megabytesInUse();
  status[SLOT.takenMb + seat] += megabytes - status[SLOT.weighedMb];
  status[SLOT.weighedMb] = megabytes;
}
