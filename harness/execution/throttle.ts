// How many chunks of matches are under way at once, and how large they are.

import { availableParallelism, cpus } from 'node:os';
import type { Answers } from './messages.ts';

export interface Throttle {
  readonly limit: number;
  readonly chunkSize: number;
  finished(chunk: Answers['play']): void;
  /** A match that began at that time suffered from the load. Says whether it must be played again alone. */
  doubted(beganAt: number): boolean;
  stop(): void;
}

/** Long enough to make messages cheap, and short enough for a smooth progress bar and an even finish. */
const CHUNK_MS = 50;

/** For matches that use all the CPU that they can get: a chunk per worker. */
export class CoreThrottle implements Throttle {
  limit: number;
  chunkSize = 1;
  private readonly workers: number;

  constructor(workers: number) {
    this.workers = workers;
    this.limit = workers;
  }

  finished({ played: matches, tookMs }: Answers['play']): void {
    this.chunkSize = Math.max(1, Math.min(4 * matches, Math.floor((matches * CHUNK_MS) / tookMs)));
    // A second quick chunk is kept waiting, so that a worker never idles between them.
    this.limit = this.workers * (tookMs < 3 * CHUNK_MS ? 2 : 1);
  }

  doubted(): boolean {
    return true;
  }

  stop(): void {}
}

const ADJUST_EVERY_MS = 150;
/** Of all cores. Above this, bots start to queue for one, and answer later than they would on the judge. */
const MAX_BUSY = 0.75;
const BACK_OFF = 0.6;
/** Processes that mostly wait are served first, so this share of the cores is theirs even on a busy machine. */
const HARMLESS_SHARE = 0.25;
const REFEREE_CORES = 0.02;

/** For matches on a wall clock, which mostly wait: as many as leave the machine some room and keep frames on time. */
export class LoadThrottle implements Throttle {
  limit = 1;
  readonly chunkSize = 1;
  private ceiling = Number.POSITIVE_INFINITY;
  /** The cores that recent matches' programs have used, at most, and how many such matches need no room at all. */
  private hungriest = 0;
  private harmless = 1;
  /** The most that have been under way since the last back-off. */
  private peak = 1;
  private backedOffAt = 0;
  private reading = readCpus();
  private readonly timer: NodeJS.Timeout;

  constructor(running: () => number, onRoom: () => void) {
    this.timer = setInterval(() => {
      this.adjust(running());
      onRoom();
    }, ADJUST_EVERY_MS);
  }

  finished({ cores }: Answers['play']): void {
    // Whatever made frames late may have passed.
    this.ceiling++;
    if (cores === undefined) return;
    this.hungriest = Math.max(cores, 0.9 * this.hungriest);
    this.harmless = Math.floor((HARMLESS_SHARE * availableParallelism()) / (this.hungriest + REFEREE_CORES));
  }

  doubted(beganAt: number): boolean {
    // The matches that were under way together all tell of the same overload.
    if (beganAt < this.backedOffAt) return false;
    const wasAlone = this.peak <= 1;
    this.ceiling = Math.max(1, Math.floor(this.peak * BACK_OFF));
    this.limit = Math.min(this.limit, this.ceiling);
    this.peak = this.limit;
    this.backedOffAt = performance.now();
    return wasAlone;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private adjust(running: number): void {
    const before = this.reading;
    this.reading = readCpus();
    const busy = 1 - (this.reading.idle - before.idle) / (this.reading.total - before.total);
    // Other work on the machine makes this too low, so while there is any room, one more is always let in.
    const fitting = Math.floor((running * MAX_BUSY) / Math.max(busy, 0.01));
    // Growing by steps keeps programs from all starting, and so all slowing each other, at the same moment.
    const more = Math.max(1, Math.min(fitting - running, running >> 1, availableParallelism()));
    const wanted = busy < MAX_BUSY || running < this.harmless ? running + more : running - 1;
    this.limit = Math.max(1, Math.min(wanted, this.ceiling));
    this.peak = Math.max(this.peak, running);
  }
}

function readCpus(): { idle: number; total: number } {
  const reading = { idle: 0, total: 0 };
  for (const { times } of cpus()) {
    reading.idle += times.idle;
    reading.total += times.idle + times.user + times.nice + times.sys + times.irq;
  }
  return reading;
}
