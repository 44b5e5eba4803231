// What Linux tells in /proc. See proc_pid_stat(5) and the kernel's sched-stats.rst.

import { closeSync, existsSync, openSync, readdirSync, readFileSync, readlinkSync, readSync } from 'node:fs';
import { unpausedMs } from '../wall-clock.ts';
import type { FamilyMarks, ProcessEntry, ProcessTable } from './process-entry.ts';
import { type ThreadTimes, type Usage, usageByIdleTime } from './usage.ts';

const MS_PER_CLOCK_TICK = 10;
const HEAD_BYTES = 4096;

export const procTable: ProcessTable = {
  isSlow: false,
  snapshot: () => new Set(allPids()),
  list: (marks, except) => allPids().flatMap((pid) => (except.has(pid) ? [] : entryOf(pid, marks))),
  usage,
  activity(pid) {
    if (!existsSync('/proc/self/wchan')) return 'unknown';
    const tree = treeOf(pid);
    const waitsOf = (pids: number[]): string[] => pids.flatMap(threadsOf).map((thread) => read(`${thread}/wchan`));
    if (waitsOf(tree).includes('0')) return 'busy';
    // A script that waits for a command's output is blocked on a pipe too, but has a child.
    const leaves = tree.filter((each) => childrenOf(each).length === 0);
    return waitsOf(leaves).some((wait) => /pipe_(read|wait)/.test(wait)) ? 'reading' : 'asleep';
  },
};

function entryOf(pid: number, { leaders, variables, pipes }: FamilyMarks): ProcessEntry[] {
  const [state, parent, , session] = statOf(pid);
  if (state === '') return [];
  const isOurPipe = (fd: string): boolean => {
    const path = orElse('', () => readlinkSync(`/proc/${pid}/fd/${fd}`));
    return pipes.some((pipe) => path.startsWith(pipe));
  };
  const isMarked =
    leaders.includes(Number(session)) ||
    read(`${pid}/environ`)
      .split('\0')
      .some((entry) => variables.some((variable) => entry.startsWith(variable))) ||
    list(`${pid}/fd`).some(isOurPipe);
  return [{ pid, parent: Number(parent), isMarked }];
}

function usage(pid: number | undefined): Usage {
  const atMs = unpausedMs();
  const tree = treeOf(pid);
  const ticks = tree.flatMap((each) => statOf(each).slice(11, 15));
  const cpuMs = ticks.reduce((sum, count) => sum + Number(count) * MS_PER_CLOCK_TICK, 0);
  const harness = timesOf(`self/task/${process.pid}`);
  // Some kernels keep no such times.
  if (!(harness.runMs > 0)) return usageByIdleTime(cpuMs);
  const threads = new Map(tree.flatMap(threadsOf).map((thread) => [thread, timesOf(thread)]));
  const idleMs = Number(read('stat').split(/\s+/, 5)[4]) * MS_PER_CLOCK_TICK;
  return { atMs, cpuMs, idleMs, harnessMs: harness.runMs + harness.queuedMs, threads };
}

export interface Executable {
  readonly pid: number;
  readonly name: string;
  /** What it has loaded. */
  readonly maps: string;
  /** The start of its file, where the linker leaves its notes. */
  readonly head: string;
}

/** Of a process and those of its descendants that are running. */
export function executablesOf(root: number | undefined): Executable[] {
  return treeOf(root)
    .map((pid) => ({ pid, name: read(`${pid}/comm`).trim(), maps: read(`${pid}/maps`), head: headOf(pid) }))
    .filter(({ maps }) => maps !== '');
}

function headOf(pid: number): string {
  return orElse('', () => {
    const head = Buffer.alloc(HEAD_BYTES);
    const fd = openSync(`/proc/${pid}/exe`, 'r');
    readSync(fd, head);
    closeSync(fd);
    return head.toString('latin1');
  });
}

function timesOf(thread: string): ThreadTimes {
  const [runNs, queuedNs = 0] = read(`${thread}/schedstat`).split(' ').map(Number);
  return { runMs: runNs / 1e6, queuedMs: queuedNs / 1e6 };
}

const allPids = (): number[] => list('').map(Number).filter(Number.isInteger);
const threadsOf = (pid: number): string[] => list(`${pid}/task`).map((thread) => `${pid}/task/${thread}`);
const childrenOf = (pid: number): number[] => (read(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []).map(Number);
const treeOf = (pid: number | undefined): number[] =>
  pid === undefined ? [] : [pid, ...childrenOf(pid).flatMap(treeOf)];

/** The fields after its name, which may itself hold spaces and brackets. */
function statOf(pid: number): string[] {
  return read(`${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');
}

const read = (path: string): string => orElse('', () => readFileSync(`/proc/${path}`, 'utf8'));
const list = (path: string): string[] => orElse([], () => readdirSync(`/proc/${path}`));

/** A process may have just ended, or be another user's. */
function orElse<Result>(fallback: Result, look: () => Result): Result {
  try {
    return look();
  } catch {
    return fallback;
  }
}
