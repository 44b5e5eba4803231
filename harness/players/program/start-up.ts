import type { RunningProcess } from '../../system/processes/process.ts';
import { ownMsBetween, USUAL_START_MS, type Usage } from '../../system/processes/usage.ts';
import { unpausedMs } from '../../system/wall-clock.ts';
import type { ProgramHost } from './program-host.ts';
import type { Readiness } from './reply-deadline.ts';

const POLL_MS = 5;
/** Where the system does not tell what a program waits for, this long without using the CPU stands in. */
const QUIET_MS = 60;
const SURELY_QUIET_MS = 400;
/** Some systems cannot tell a sleeping program from a waiting one while all cores are busy. */
const MAX_WAIT_MS = 10 * USUAL_START_MS;

/** Watches a program from its start to its first output. */
export class StartUp {
  /** By the wall. */
  firstLineMs: number | undefined = undefined;
  private readonly process: RunningProcess;
  readonly before: Usage;
  private ownMs = 0;
  private checkedAtMs = 0;
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor({ process, isWarm }: ProgramHost) {
    this.process = process;
    this.before = isWarm ? { atMs: unpausedMs(), cpuMs: 0 } : process.usageAtStart;
  }

  get isOver(): boolean {
    return this.firstLineMs !== undefined;
  }

  noteOutput(): void {
    if (this.firstLineMs !== undefined) return;
    this.checkedAtMs = 0;
    this.slowMs();
    this.firstLineMs = this.wallMs();
  }

  /** What starting has taken it, if that is more than is usual. Otherwise 0. */
  slowMs(): number {
    const wallMs = this.wallMs();
    if (this.firstLineMs === undefined && wallMs > Math.max(USUAL_START_MS, this.checkedAtMs + 4 * POLL_MS)) {
      this.ownMs = ownMsBetween(this.before, this.process.usage());
      this.checkedAtMs = wallMs;
    }
    if (wallMs > MAX_WAIT_MS && !this.isOver) this.ownMs = Math.max(this.ownMs, USUAL_START_MS + 1);
    return this.ownMs > USUAL_START_MS ? this.ownMs : 0;
  }

  /** Calls back as soon as it waits for input, or when that has become unlikely. */
  whenReady(mustBeSure: boolean, onReady: (readiness: Readiness) => void): void {
    let lastBusy = this.before;
    const readiness = (): Readiness | undefined => {
      const activity = this.process.activity();
      if (activity === 'reading') return 'reading';
      if (activity !== 'unknown') return this.isOver || this.slowMs() > 0 ? 'unknown' : undefined;
      const usage = this.process.usage();
      if (usage.cpuMs !== lastBusy.cpuMs) lastBusy = usage;
      if (ownMsBetween(lastBusy, usage) > (mustBeSure ? SURELY_QUIET_MS : QUIET_MS)) return 'quiet';
      return this.isOver || this.wallMs() > USUAL_START_MS ? 'unknown' : undefined;
    };
    this.timer = setInterval(() => {
      const found = readiness();
      if (found === undefined) return;
      this.stop();
      onReady(found);
    }, POLL_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private wallMs(): number {
    return unpausedMs() - this.before.atMs;
  }
}
