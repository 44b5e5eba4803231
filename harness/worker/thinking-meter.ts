import { cpuTimeMs } from '../programs/cpu-time.ts';

/** Starting up and compiling make a few answers slow, and differently on each run. */
const FREE_SLOW_ANSWERS = 4;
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

  constructor(pid: number | undefined, budgetMs: number) {
    this.pid = pid;
    this.budgetMs = budgetMs;
  }

  /** What to charge for a wait of this long: the thinking time if that was over the budget, otherwise 0. */
  lateMs(waitedMs: number): number {
    if (waitedMs <= this.budgetMs) {
      this.quickMs += waitedMs;
      return 0;
    }
    const cpuMs = cpuTimeMs(this.pid) ?? Number.POSITIVE_INFINITY;
    const usedMs = Number.isFinite(cpuMs) ? cpuMs - this.cpuMs - this.quickMs : waitedMs;
    this.cpuMs = cpuMs;
    this.quickMs = 0;
    if (usedMs <= this.budgetMs + ROUNDING_MS / 2 || ++this.slowAnswers <= FREE_SLOW_ANSWERS) return 0;
    return Math.min(waitedMs, usedMs);
  }
}
