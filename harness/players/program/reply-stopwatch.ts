import type { RunningProcess } from '../../system/processes/process.ts';
import { ownMsBetween, type Usage } from '../../system/processes/usage.ts';
import { unpausedMs } from '../../system/wall-clock.ts';

/** Asking the system costs more than a quick answer takes, so it is asked only once a wait has lasted this long. */
export const QUICK_MS = 10;
const QUICK_WHERE_SLOW_TO_ASK_MS = 40;

/** Times the wait for one answer after another. */
export class ReplyStopwatch {
  private readonly process: RunningProcess;
  private readonly readsAtOnce: boolean;
  private readonly quickMs: number;
  private startedAt: number | undefined = undefined;
  private before: Usage | undefined = undefined;

  /** An exact one asks the system as each wait begins, where that is not slow. */
  constructor(process: RunningProcess, isExact: boolean) {
    this.process = process;
    this.readsAtOnce = isExact && !process.isSlowToAsk;
    this.quickMs = process.isSlowToAsk ? QUICK_WHERE_SLOW_TO_ASK_MS : QUICK_MS;
  }

  start(): void {
    if (this.startedAt !== undefined) return;
    this.before = this.readsAtOnce ? this.process.usage() : undefined;
    this.startedAt = unpausedMs();
  }

  /** To be called about every QUICK_MS. */
  tick(): void {
    if (this.wallMs() > this.quickMs - QUICK_MS / 2) this.before ??= this.process.usage();
  }

  stop(): void {
    this.startedAt = undefined;
  }

  wallMs(): number {
    return this.startedAt === undefined ? 0 : unpausedMs() - this.startedAt;
  }

  /** What the answer would have taken so far on a quiet machine. */
  ownMs(): number {
    const wallMs = this.wallMs();
    if (wallMs <= this.quickMs || this.before === undefined) return Math.min(wallMs, this.quickMs);
    const unreadMs = Math.max(0, this.before.atMs - (this.startedAt ?? 0));
    return Math.min(wallMs, Math.min(unreadMs, this.quickMs) + ownMsBetween(this.before, this.process.usage()));
  }

  cpuMs(): number {
    return this.before === undefined ? 0 : this.process.usage().cpuMs - this.before.cpuMs;
  }
}
