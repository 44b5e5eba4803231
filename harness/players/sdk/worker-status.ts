// What the worker is doing, in memory that its watchdog thread can read even while a bot loops for ever.

import { Worker } from 'node:worker_threads';
import { kitPath } from '../../system/kit.ts';
import { IDLE, memoryCrash, reportAndEnd, SLOT, SLOT_COUNT, type WatchdogData } from './worker-status-layout.ts';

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
  status[SLOT.ceilingMb] = 0;
}

/** Whether the watchdog finds this match slow enough that each call should be measured. */
export function isSuspect(): boolean {
  return status[SLOT.suspect] !== 0;
}

export function noteSharedBot(): void {
  status[SLOT.shared] = 1;
}

export const hasRunSharedBot = (): boolean => status[SLOT.shared] === 1;

/** For the call that is about to start. */
export function setMemoryCeiling(megabytes: number): void {
  status[SLOT.ceilingMb] = Math.ceil(megabytes);
}

export const blameForMemory = (): void => reportAndEnd(status, memoryCrash(status));

/** Ends the worker, so that a new one does its jobs with every bot isolated. */
export const playAgainIsolated = (): void => reportAndEnd(status, undefined);
