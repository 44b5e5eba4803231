import type { RunningProcess } from '../../system/processes/process.ts';
import { CPU_ROUNDING_MS, USUAL_START_MS } from '../../system/processes/usage.ts';
import type { ReplyStopwatch } from './reply-stopwatch.ts';
import type { StartUp } from './start-up.ts';

/** Loading and compiling make a few answers a little slow, and differently on each run. */
const FREE_SLOW_ANSWERS = 4;
/** If so many answers in a row are slow without using the CPU, the program must be sleeping. */
const SLEEPING_STREAK = 25;
/** A long pause is charged in steps, so that a seed gives the same match again more often than not. */
const STEP_MS = 100;

const inSteps = (ms: number): number => Math.round(ms / STEP_MS) * STEP_MS;

const wereSlow = new Set<string>();

/** Whether a program was charged in this match but not in its last. That may be a stalled disk's doing, so it must repeat. */
export function isNewlySlow(codeHash: string, wasCharged: boolean): boolean {
  const wasSlow = wereSlow.delete(codeHash);
  if (wasCharged) wereSlow.add(codeHash);
  return wasCharged && !wasSlow;
}

/** A program's thinking time on the virtual clock. A busy machine never makes a fast program pay. */
export class ThinkingMeter {
  private readonly process: RunningProcess;
  private readonly startUp: StartUp;
  private readonly stopwatch: ReplyStopwatch;
  private readonly budgetMs: number;
  private cpuMs: number;
  /** Since the CPU time was last read. The quick answers cannot have used more than this. */
  private quickMs = 0;
  private slowAnswers = 0;
  private streak = 0;
  private isFirstLine = true;
  /** In this answer. */
  private wasSlow = false;
  private waitedMs = 0;
  private chargedMs = 0;

  constructor(process: RunningProcess, startUp: StartUp, stopwatch: ReplyStopwatch, budgetMs: number) {
    this.process = process;
    this.startUp = startUp;
    this.stopwatch = stopwatch;
    this.budgetMs = budgetMs;
    this.cpuMs = startUp.before.cpuMs;
  }

  /** To be called for each line: the game time that has passed since the answer was asked for. */
  lateMs(): number {
    const waitedMs = this.stopwatch.wallMs();
    const pauseMs = waitedMs - this.waitedMs;
    this.waitedMs = waitedMs;
    if (this.isFirstLine) this.chargeStart();
    else if (pauseMs <= this.budgetMs) this.quickMs += pauseMs;
    else this.chargePause(pauseMs);
    return this.chargedMs;
  }

  /** Says whether it cost game time. */
  endAnswer(): boolean {
    const wasCharged = this.chargedMs > 0;
    this.streak = this.wasSlow ? this.streak + 1 : 0;
    this.wasSlow = false;
    this.waitedMs = 0;
    this.chargedMs = 0;
    return wasCharged;
  }

  private chargeStart(): void {
    this.isFirstLine = false;
    this.chargedMs = inSteps(this.startUp.slowMs());
    this.quickMs = this.startUp.firstLineMs ?? 0;
  }

  private chargePause(pauseMs: number): void {
    this.wasSlow = true;
    const { cpuMs } = this.process.usage();
    const usedMs = cpuMs - this.cpuMs - this.quickMs;
    this.cpuMs = cpuMs;
    this.quickMs = 0;
    const sleeps = this.streak >= SLEEPING_STREAK;
    const ownMs = sleeps || pauseMs > USUAL_START_MS ? Math.min(pauseMs, this.stopwatch.ownMs()) : 0;
    if (ownMs > USUAL_START_MS) this.chargedMs += inSteps(ownMs);
    else if (sleeps && ownMs > this.budgetMs) this.chargedMs += ownMs;
    else if (usedMs > this.budgetMs + CPU_ROUNDING_MS / 2 && ++this.slowAnswers > FREE_SLOW_ANSWERS)
      this.chargedMs += Math.min(pauseMs, usedMs);
  }
}
