import type { Pace } from '../../../sdk/games/game.ts';
import type { RunningProcess } from '../../system/processes/process.ts';
import { unpausedMs } from '../../system/wall-clock.ts';
import { QUICK_MS, ReplyStopwatch } from './reply-stopwatch.ts';

/** On the virtual clock a slow answer costs only game time, so this limit is just for one that never comes. */
const VIRTUAL_CLOCK_MS = 5000;
/** Some systems cannot tell a sleeping program from a waiting one while all cores are busy. */
const MAX_FORGIVEN = { limits: 20, ms: 10_000 };

/** What is known of a program as it is asked for its first answer. A `quiet` one may also be asleep. */
export type Readiness = 'unknown' | 'quiet' | 'reading';

export interface DeadlineRules {
  readonly pace: Pace;
  readonly budgetMs: number;
  /** Whether a time-out would count. If not, the match is played again, so the wall's time will do. */
  readonly isFinal: boolean;
}

/** How long a program that is due gets to answer. */
export class ReplyDeadline {
  hasRunOut = false;
  /** Not counting an answer that may include start-up. */
  slowestMs = 0;
  readiness: Readiness = 'unknown';
  readonly limitMs: number;
  readonly stopwatch: ReplyStopwatch;
  private readonly process: RunningProcess;
  private readonly isFinal: boolean;
  private readonly onRunOut: () => void;
  /** Engines give their bots time to start, which the first answer may use unless the bot is known to be ready. */
  private readonly readyAt: number;
  private timer: NodeJS.Timeout | undefined = undefined;
  private nextCheckMs = 0;

  constructor({ pace, budgetMs, isFinal }: DeadlineRules, process: RunningProcess, onRunOut: () => void) {
    this.limitMs = pace.kind === 'turns' ? budgetMs : VIRTUAL_CLOCK_MS;
    this.stopwatch = new ReplyStopwatch(process, isFinal && pace.kind === 'turns');
    this.process = process;
    this.isFinal = isFinal;
    this.readyAt = unpausedMs() + (pace.kind === 'turns' ? pace.startWithinMs : 0);
    this.onRunOut = onRunOut;
  }

  wait(): void {
    this.stopwatch.start();
    // One timer serves all answers, since setting one for each would cost more than a quick answer takes.
    this.timer ??= setInterval(() => this.tick(), QUICK_MS);
  }

  /** The answer is complete, or will never be. */
  stopWaiting(): void {
    const { readiness, stopwatch } = this;
    if (readiness !== 'unknown' && !this.hasRunOut && stopwatch.wallMs() > this.slowestMs) {
      const tookMs = Math.min(stopwatch.ownMs(), readiness === 'quiet' ? stopwatch.cpuMs() : Number.POSITIVE_INFINITY);
      this.slowestMs = Math.max(this.slowestMs, tookMs);
    }
    this.stopwatch.stop();
    this.readiness = 'reading';
    this.nextCheckMs = 0;
  }

  stop(): void {
    clearInterval(this.timer);
    this.stopwatch.stop();
  }

  /** For when news arrives, which may be later than the limit but sooner than the next tick. */
  isLate(): boolean {
    this.hasRunOut ||= this.isOverdue(true);
    if (this.hasRunOut) this.slowestMs = Math.max(this.slowestMs, this.limitMs);
    return this.hasRunOut;
  }

  private tick(): void {
    this.stopwatch.tick();
    if (this.hasRunOut || this.stopwatch.wallMs() <= this.limitMs) return;
    // An answer may be waiting in the pipe, if it is this process that was held up.
    setImmediate(() => {
      this.hasRunOut ||= this.isOverdue(this.isFinal);
      if (this.hasRunOut) this.onRunOut();
    });
  }

  /** The system counts a wait for a core only once that is over. */
  private isQueued(): boolean {
    return this.process.activity() === 'busy' && this.stopwatch.cpuMs() <= this.limitMs;
  }

  private isOverdue(forgivesLoad: boolean): boolean {
    const { stopwatch, limitMs, readiness } = this;
    const wallMs = stopwatch.wallMs();
    if (wallMs <= limitMs || (forgivesLoad && wallMs < this.nextCheckMs)) return false;
    const isComputing = readiness === 'quiet' && stopwatch.cpuMs() > limitMs;
    const startMs = readiness === 'reading' || isComputing ? 0 : Math.max(0, this.readyAt - unpausedMs() + wallMs);
    const leftMs = startMs + limitMs - (forgivesLoad ? stopwatch.ownMs() : wallMs);
    this.nextCheckMs = wallMs + Math.min(leftMs, limitMs);
    return (
      (leftMs < 0 && !(forgivesLoad && this.isQueued())) ||
      wallMs > startMs + limitMs + Math.min(MAX_FORGIVEN.limits * limitMs, MAX_FORGIVEN.ms)
    );
  }
}
