// A thread beside the worker's own. It ends the worker when a bot hangs or eats memory, or when the harness is gone.

import { workerData } from 'node:worker_threads';
import {
  IDLE,
  megabytesInUse,
  memoryCrash,
  reportAndEnd,
  SLOT,
  type WatchdogData,
} from '../../players/sdk/worker-status-layout.ts';

const EVERY_MS = 50;
const MAX_CPU_SECONDS = 3;
/** A call that blocks uses no CPU, and gets this many times as long by the wall. */
const WALL_FACTOR = 10;
/** Somewhat under a bot's limit, since memory is looked at only now and then. */
const MAX_SHARED_MB = 950;

const { status, parentPid }: WatchdogData = workerData;

let attempt = 0;
let call = { id: '', rounds: 0, cpu: process.cpuUsage() };

setInterval(() => {
  if (!isAlive(parentPid)) process.kill(process.pid, 'SIGKILL');
  const seat = status[SLOT.seat];
  if (seat === IDLE) return;
  if (attempt === status[SLOT.attempt]) status[SLOT.suspect] = 1;
  attempt = status[SLOT.attempt];
  checkTime(seat, status[SLOT.tick]);
  checkMemory();
}, EVERY_MS);

function checkTime(seat: number, tick: number): void {
  const id = `${attempt} ${seat} ${tick}`;
  if (id !== call.id) call = { id, rounds: 0, cpu: process.cpuUsage() };
  // Counting rounds, not reading the clock, ignores time for which the machine was asleep.
  const wallSeconds = (call.rounds++ * EVERY_MS) / 1000;
  const { user, system } = process.cpuUsage(call.cpu);
  const cpuLimit = Math.max(MAX_CPU_SECONDS, status[SLOT.budgetMs] / 1000);
  const wallLimit = WALL_FACTOR * cpuLimit;
  const isBusy = Math.min(wallSeconds, (user + system) / 1e6) > cpuLimit;
  if (!isBusy && wallSeconds <= wallLimit) return;
  const limit = isBusy ? cpuLimit : wallLimit;
  const message = `it did not return within ${limit} s; is there an endless loop?`;
  reportAndEnd(status, { index: status[SLOT.match], seat, tick, fault: { kind: 'timeout', message } });
}

/** Bots that share the worker share its heap, with all that earlier matches left there. So none is blamed until it is isolated. */
function checkMemory(): void {
  const ceilingMb = status[SLOT.ceilingMb];
  const crash = memoryCrash(status);
  if (megabytesInUse() <= (ceilingMb || MAX_SHARED_MB)) return;
  const isSameCall = ceilingMb === status[SLOT.ceilingMb] && crash.seat === status[SLOT.seat];
  if (!isSameCall || crash.seat === IDLE) return;
  if (ceilingMb > 0) reportAndEnd(status, crash);
  else if (status[SLOT.shared]) reportAndEnd(status, undefined);
}

function isAlive(pid: number): boolean {
  try {
    return process.ppid === pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
