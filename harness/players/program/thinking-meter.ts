import { cpuTimeMs } from '../../system/processes/cpu-time.ts';

/** Starting up and compiling make a few answers slow, and differently on each run. */
const FREE_SLOW_ANSWERS = 4;
/** A busy machine delays an answer now and then. If so many in a row are slow, the program must be sleeping. */
const SLEEPING_STREAK = 25;
/** The system counts CPU time in steps of 10 ms, for user and system time each. */
const ROUNDING_MS = 20;

/**
 * A program's thinking time on the virtual clock. An answer is slow only if the program used that much CPU on it, so a
 * busy machine never makes a fast one pay.
 */
export class ThinkingMeter {
  private readonly pid: number | undefined;
  private readonly budgetMs: number;
  private cpuMs = 0;
  /** Since the CPU time was last read. The quick answers cannot have used more than this. */
  private quickMs = 0;
  private slowAnswers = 0;
  private streak = 0;
  private wasSlow = false;

  constructor(pid: number | undefined, budgetMs: number) {
    this.pid = pid;
    this.budgetMs = budgetMs;
  }

  endAnswer(): void {
    this.streak = this.wasSlow ? this.streak + 1 : 0;
    this.wasSlow = false;
  }

  /** What to charge for a wait of this long: the thinking time if that was over the budget, otherwise 0. */
  lateMs(waitedMs: number): number {
    if (waitedMs <= this.budgetMs) {
      this.quickMs += waitedMs;
      return 0;
    }
    this.wasSlow = true;
    if (this.streak >= SLEEPING_STREAK) return waitedMs;
    const cpuMs = cpuTimeMs(this.pid) ?? Number.POSITIVE_INFINITY;
    const usedMs = Number.isFinite(cpuMs) ? cpuMs - this.cpuMs - this.quickMs : waitedMs;
    this.cpuMs = cpuMs;
    this.quickMs = 0;
    if (usedMs <= this.budgetMs + ROUNDING_MS / 2 || ++this.slowAnswers <= FREE_SLOW_ANSWERS) return 0;
    return Math.min(waitedMs, usedMs);
  }
}
