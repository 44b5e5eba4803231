import { queuedMs } from '../../system/processes/cpu-time.ts';
import type { MatchContext } from '../player.ts';

/** On the virtual clock a slow answer costs only game time, so this limit is just for one that never comes. */
const VIRTUAL_CLOCK_MS = 5000;
/** In limits. The waits of a program with many busy threads would otherwise add up faster than time passes. */
const MAX_FORGIVEN = 5;

/** How long a program that is due gets to answer. */
export class ReplyDeadline {
  hasRunOut = false;
  readonly limitMs: number;
  private readonly onRunOut: () => void;
  /** Engines give their bots time to start, which the first answer may use. */
  private readonly readyAt: number;
  private waitingSince: number | undefined = undefined;
  /** Time that the program spends waiting for a core is not its own. */
  private readonly queuedMs: () => number;
  private queuedBefore = 0;
  private lookedAt = 0;
  private timer: NodeJS.Timeout | undefined = undefined;
  private hasAnswered = false;

  constructor({ game: { pace }, budgetMs, isFinal }: MatchContext, pid: number | undefined, onRunOut: () => void) {
    // Finding that out is too slow for every answer of a batch, so it is done only where a time-out would count.
    this.queuedMs = () => (isFinal ? queuedMs(pid) : 0);
    this.limitMs = pace.kind === 'turns' ? budgetMs : VIRTUAL_CLOCK_MS;
    this.readyAt = performance.now() + (pace.kind === 'turns' ? pace.startWithinMs : 0);
    this.onRunOut = onRunOut;
  }

  /** Returns how long it has been waited for since the previous call. */
  wait(): number {
    const now = performance.now();
    const waitedMs = this.waitingSince === undefined ? 0 : now - this.lookedAt;
    this.lookedAt = now;
    if (this.waitingSince === undefined) this.queuedBefore = this.queuedMs();
    this.waitingSince ??= now;
    // One timer serves many answers, since setting one for each would cost more than a quick answer takes.
    this.timer ??= setTimeout(() => this.check(), this.limitMs);
    return waitedMs;
  }

  stopWaiting(): void {
    this.waitingSince = undefined;
    this.hasAnswered = true;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.waitingSince = undefined;
  }

  private check(): void {
    // An answer may be waiting in the pipe, if it is this process that was held up.
    setImmediate(() => {
      this.timer = undefined;
      if (this.waitingSince === undefined) return;
      const since = this.hasAnswered ? this.waitingSince : Math.max(this.waitingSince, this.readyAt);
      const forgivenMs = Math.min(MAX_FORGIVEN * this.limitMs, Math.max(0, this.queuedMs() - this.queuedBefore));
      const leftMs = since + this.limitMs + forgivenMs - performance.now();
      if (leftMs > 0) this.timer = setTimeout(() => this.check(), Math.min(leftMs, this.limitMs));
      else {
        this.hasRunOut = true;
        this.onRunOut();
      }
    });
  }
}
