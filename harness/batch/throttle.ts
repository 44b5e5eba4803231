// How many chunks of matches are under way at once, and how large they are.

import { cpus } from 'node:os';

export interface Throttle {
  readonly limit: number;
  readonly chunkSize: number;
  finished(matches: number, tookMs: number): void;
  /** A match suffered from the load when `running` were under way. Says whether it must be played again alone. */
  doubted(running: number): boolean;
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

  finished(matches: number, tookMs: number): void {
    this.chunkSize = Math.max(1, Math.min(4 * matches, Math.floor((matches * CHUNK_MS) / tookMs)));
    // A second quick chunk is kept waiting, so that a worker never idles between them.
    this.limit = this.workers * (tookMs < 3 * CHUNK_MS ? 2 : 1);
  }

  doubted(): boolean {
    return true;
  }

  stop(): void {}
}

const ADJUST_EVERY_MS = 250;
/** Of all cores. Above this, bots start to queue for one, and answer later than they would on the judge. */
const MOST_BUSY = 0.75;
const BACK_OFF = 0.7;

/** For matches on a wall clock, which mostly wait: as many as leave the machine some room and keep frames on time. */
export class LoadThrottle implements Throttle {
  limit = 1;
  readonly chunkSize = 1;
  private ceiling = Number.POSITIVE_INFINITY;
  private reading = readCpus();
  private readonly timer: NodeJS.Timeout;

  constructor(running: () => number, onRoom: () => void) {
    this.timer = setInterval(() => {
      this.adjust(running());
      onRoom();
    }, ADJUST_EVERY_MS);
  }

  finished(): void {
    // Whatever made frames late may have passed.
    this.ceiling += 0.25;
  }

  doubted(running: number): boolean {
    this.ceiling = Math.max(1, Math.min(this.ceiling, Math.floor(running * BACK_OFF)));
    this.limit = Math.min(this.limit, Math.floor(this.ceiling));
    return this.limit === 1;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private adjust(running: number): void {
    const before = this.reading;
    this.reading = readCpus();
    const busy = 1 - (this.reading.idle - before.idle) / (this.reading.total - before.total);
    const fitting = (running * MOST_BUSY) / Math.max(busy, 0.01);
    // Growing by steps keeps programs from all starting, and so all slowing each other, at the same moment.
    const wanted = Math.min(Math.floor(fitting), running + 1 + (running >> 2), Math.floor(this.ceiling));
    this.limit = Math.max(1, wanted || 1);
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
