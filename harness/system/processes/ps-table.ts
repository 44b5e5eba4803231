// What `ps` tells, for systems with no /proc, such as macOS.

import { spawnSync } from 'node:child_process';
import type { ProcessTable } from './process-entry.ts';
import { usageByIdleTime } from './usage.ts';

export const psTable: ProcessTable = {
  isSlow: true,
  snapshot: () => new Set(),
  list: ({ leaders, variables }, except) =>
    // With `e`, the environment follows the command.
    rowsOf('axeww', 'command')
      .filter(({ pid }) => !except.has(pid))
      .map(({ pid, parent, group, rest }) => ({
        pid,
        parent,
        isMarked: leaders.includes(group) || variables.some((variable) => rest.includes(` ${variable}`)),
      })),
  usage(root) {
    const rows = root === undefined ? [] : rowsOf('ax', 'time');
    const cpuMs = (pid: number | undefined): number =>
      rows.reduce((sum, row) => sum + (row.pid === pid ? msOf(row.rest) : row.parent === pid ? cpuMs(row.pid) : 0), 0);
    return usageByIdleTime(cpuMs(root));
  },
  activity: () => 'unknown',
};

interface Row {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly rest: string;
}

function rowsOf(flags: string, column: string): Row[] {
  const columns = ['pid', 'ppid', 'pgid', column].flatMap((name) => ['-o', `${name}=`]);
  const { stdout } = spawnSync('ps', [flags, ...columns], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  return [...(stdout ?? '').matchAll(/^ *(\d+) +(\d+) +(\d+) +(.*)/gm)].map(([, pid, parent, group, rest]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    rest,
  }));
}

/** Reads `1:02.35` or `00:01:02`. */
const msOf = (time: string): number => 1000 * time.split(':').reduce((sum, part) => 60 * sum + (Number(part) || 0), 0);
