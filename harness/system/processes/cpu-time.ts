// What Linux tells of a running process and its descendants. See proc_pid_stat(5) and the kernel's sched-stats.rst.

import { readdirSync, readFileSync } from 'node:fs';

const MS_PER_CLOCK_TICK = 10;

/** Undefined on other systems. */
export function cpuTimeMs(pid: number | undefined): number | undefined {
  return sumOver(pid, (each) => {
    // The name before these fields may itself hold spaces and brackets.
    const fields = read(`${each}/stat`)
      .replace(/^.*\) /s, '')
      .split(' ');
    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * MS_PER_CLOCK_TICK, 0);
  });
}

/** How long its threads have been ready to run, but had to wait for a core. */
export function queuedMs(pid: number | undefined): number {
  const ofThread = (path: string): number => Number(read(`${path}/schedstat`).split(' ')[1]) / 1e6;
  return (
    sumOver(pid, (each) =>
      readdirSync(`/proc/${each}/task`).reduce((sum, thread) => sum + ofThread(`${each}/task/${thread}`), 0),
    ) ?? 0
  );
}

const read = (path: string): string => readFileSync(`/proc/${path}`, 'latin1');

function sumOver(pid: number | undefined, measure: (pid: number | undefined) => number): number | undefined {
  let sum: number | undefined;
  try {
    sum = measure(pid);
    for (const child of read(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [])
      sum += sumOver(Number(child), measure) ?? 0;
  } catch {
    // It has just ended, or this system does not tell.
  }
  return sum;
}
