// How much of a wait was a program's own doing, and not the fault of a busy machine.

import { cpus } from 'node:os';
import { unpausedMs } from '../wall-clock.ts';

export interface ThreadTimes {
  readonly runMs: number;
  /** Ready to run, but waiting for a core. */
  readonly queuedMs: number;
}

/** A reading of a process and its descendants. Only the difference between two means anything. */
export interface Usage {
  readonly atMs: number;
  readonly cpuMs: number;
  /** Where the system tells them, with the time in which this process itself was busy or held up. */
  readonly threads?: ReadonlyMap<string, ThreadTimes>;
  readonly harnessMs?: number;
  /** The time that the machine's cores have stood idle. */
  readonly idleMs?: number;
  /** Where threads are not told of: the time that this process has waited for news. */
  readonly waitedMs?: number;
}

export function usageByIdleTime(cpuMs: number): Usage {
  return {
    atMs: unpausedMs(),
    cpuMs,
    idleMs: cpus().reduce((sum, { times }) => sum + times.idle, 0),
    waitedMs: performance.eventLoopUtilization().idle,
  };
}

/** How long it computed or slept between two readings: at least this long would have passed on a quiet machine too. */
export function ownMsBetween(before: Usage, after: Usage): number {
  const wallMs = after.atMs - before.atMs;
  const rise = (key: 'cpuMs' | 'harnessMs' | 'idleMs' | 'waitedMs'): number => (after[key] ?? 0) - (before[key] ?? 0);
  // While a core stood idle, it cannot have been waiting for one.
  if (after.threads === undefined)
    return Math.min(wallMs, Math.max(rise('cpuMs'), Math.min(rise('idleMs'), rise('waitedMs'))));
  let heldUpMs = rise('harnessMs');
  let busiestMs = 0;
  let runMs = 0;
  for (const [id, times] of after.threads) {
    const earlier = before.threads?.get(id);
    const ranMs = times.runMs - (earlier?.runMs ?? 0);
    heldUpMs += times.queuedMs - (earlier?.queuedMs ?? 0);
    busiestMs = Math.max(busiestMs, ranMs);
    runMs += ranMs;
  }
  // A helper that has ended leaves its CPU time behind, but not its waits for a core.
  const endedMs = rise('cpuMs') - runMs;
  const hasHiddenWaits = endedMs > CPU_ROUNDING_MS;
  const restMs = hasHiddenWaits ? Math.max(endedMs, Math.min(wallMs - heldUpMs, rise('idleMs'))) : wallMs - heldUpMs;
  return Math.min(wallMs, Math.max(restMs, busiestMs));
}

/** Systems count CPU time in steps of about 10 ms, for user and system time each. */
export const CPU_ROUNDING_MS = 20;

/** More than an interpreter or a JVM needs to start. Windows and macOS also scan each new program before it runs. */
export const USUAL_START_MS = process.platform === 'linux' ? 400 : 1500;
