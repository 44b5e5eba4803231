// A thread beside the worker's own. It ends the worker when a bot hangs or eats memory, or when the harness is gone.

import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import type { Fault } from '../../../sdk/games/game.ts';
import { MAX_SEATS } from '../../../sdk/rules.ts';
import type { WorkerCrash } from '../../model/worker-crash.ts';
import { IDLE, LOADING, megabytesInUse, SLOT, type WatchdogData } from '../../players/sdk/worker-status-layout.ts';
import { CRASH_REPORT_FD } from '../messages.ts';

const EVERY_MS = 50;
const MAX_CPU_SECONDS = 3;
/** A call that blocks uses no CPU, and gets this many times as long by the wall. */
const WALL_FACTOR = 10;
const MAX_MEGABYTES = 1024;
const WEIGH_FROM_MEGABYTES = 256;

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
  checkMemory(seat);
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
  giveUp(seat, tick, { kind: 'timeout', message: `it did not return within ${limit} s; is there an endless loop?` });
}

function checkMemory(runningSeat: number): void {
  const megabytes = megabytesInUse();
  if (megabytes < WEIGH_FROM_MEGABYTES) return;
  status[SLOT.suspect] = 1;
  status[SLOT.weighedMb] ||= WEIGH_FROM_MEGABYTES;
  if (megabytes < MAX_MEGABYTES) return;
  const taken = [...status.subarray(SLOT.takenMb, SLOT.takenMb + MAX_SEATS)];
  taken[runningSeat] += megabytes - status[SLOT.weighedMb];
  // When the limit is reached depends on the machine, so the bot sits out the whole match.
  const fault: Fault = { kind: 'memory', message: `it took more than ${MAX_MEGABYTES} MB of memory` };
  giveUp(taken.indexOf(Math.max(...taken)), LOADING, fault);
}

function giveUp(seat: number, tick: number, fault: Fault): void {
  const crash: WorkerCrash = { index: status[SLOT.match], seat, tick, fault };
  try {
    writeSync(CRASH_REPORT_FD, JSON.stringify({ id: status[SLOT.job], crash }));
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.ppid === pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
