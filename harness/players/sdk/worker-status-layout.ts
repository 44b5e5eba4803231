// What a worker and its watchdog both know.

import { writeSync } from 'node:fs';
import { LOADING } from '../../../sdk/hosting/game-clock.ts';
import type { WorkerCrash } from '../../model/worker-crash.ts';

/** Where each figure lies in the memory that they share. */
export const SLOT = {
  job: 0,
  match: 1,
  attempt: 2,
  seat: 3,
  tick: 4,
  suspect: 5,
  budgetMs: 6,
  /** While an isolated bot runs, the size of the worker at which it has taken too much. Otherwise 0. */
  ceilingMb: 7,
  /** 1 once a bot has run without a thread of its own. */
  shared: 8,
} as const;

export const SLOT_COUNT = Object.keys(SLOT).length;

/** In the seat's slot: no bot is running. */
export const IDLE = -1;

export const MAX_BOT_MB = 1024;

/** A dying worker cannot rely on the message channel, so it writes its last report to this descriptor. */
export const CRASH_REPORT_FD = 4;

export interface WatchdogData {
  readonly status: Int32Array;
  readonly parentPid: number;
}

/** Without a crash, no bot can be blamed yet, and the worker's jobs must be done again with every bot isolated. */
export interface CrashReport {
  readonly id: number;
  readonly crash: WorkerCrash | undefined;
}

export const megabytesInUse = (): number => process.memoryUsage.rss() / 2 ** 20;

/** When the limit is reached depends on the machine, so the running bot sits out the whole match. */
export function memoryCrash(status: Int32Array): WorkerCrash {
  const fault = { kind: 'memory', message: `it took more than ${MAX_BOT_MB} MB of memory` } as const;
  return { index: status[SLOT.match], seat: status[SLOT.seat], tick: LOADING, fault };
}

/** Ends the worker. Another takes its place. */
export function reportAndEnd(status: Int32Array, crash: WorkerCrash | undefined): void {
  try {
    writeSync(CRASH_REPORT_FD, `${JSON.stringify({ id: status[SLOT.job], crash } satisfies CrashReport)}\n`);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}
