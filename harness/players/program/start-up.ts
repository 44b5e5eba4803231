import type { RunningProcess } from '../../system/processes/process.ts';
import { ownMsBetween, USUAL_START_MS, type Usage } from '../../system/processes/usage.ts';
import { unpausedMs } from '../../system/wall-clock.ts';
import type { ProgramHost } from './program-host.ts';
import type { Readiness } from './reply-deadline.ts';

const POLL_MS = 5;
const QUIET_MS = 60;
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

  /** Calls back as soon as it waits for input, or when its start has turned out to be slow. */
  whenReady(onReady: (readiness: Readiness) => void): void {
    let last = { cpuMs: 0, atMs: 0 };
    const isQuiet = (): boolean => {
      const usage = this.process.usage();
      if (usage.cpuMs !== last.cpuMs || last.atMs === 0) last = usage;
      return usage.atMs - last.atMs > QUIET_MS;
    };
    this.timer = setInterval(() => {
      const activity = this.process.activity();
      const isReading = activity === 'reading';
      const isReady = activity === 'unknown' ? isQuiet() : isReading;
      if (!isReady && !this.isOver && this.slowMs() === 0) return;
      this.stop();
      onReady(isReading ? 'reading' : isReady ? 'quiet' : 'unknown');
    }, POLL_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private wallMs(): number {
    return unpausedMs() - this.before.atMs;
  }
}
