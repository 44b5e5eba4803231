import { MAX_SEATS } from '../../../sdk/rules.ts';

/** Where each figure lies in the memory that a worker shares with its watchdog. */
export const SLOT = {
  job: 0,
  match: 1,
  attempt: 2,
  seat: 3,
  tick: 4,
  suspect: 5,
  budgetMs: 6,
  weighedMb: 7,
  takenMb: 8,
} as const;

export const SLOT_COUNT = SLOT.takenMb + MAX_SEATS;

/** In the seat's slot: no bot is running. */
export const IDLE = -1;
/** In the tick's slot: the bot's module is being run. */
export const LOADING = -1;

export interface WatchdogData {
  readonly status: Int32Array;
  readonly parentPid: number;
}

export const megabytesInUse = (): number => Math.round(process.memoryUsage.rss() / 2 ** 20);
