import { readFileSync } from 'node:fs';

const MS_PER_CLOCK_TICK = 10;

/** The CPU time of a running process and its descendants. Only Linux tells. */
export function cpuTimeMs(pid: number | undefined): number | undefined {
  try {
    // The fields after the name, which may itself hold spaces and brackets. See proc_pid_stat(5).
    const fields = readFileSync(`/proc/${pid}/stat`, 'latin1')
      .replace(/^.*\) /s, '')
      .split(' ');
    let ms = fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * MS_PER_CLOCK_TICK, 0);
    for (const child of childrenOf(pid)) ms += cpuTimeMs(Number(child)) ?? 0;
    return ms;
  } catch {
    return undefined;
  }
}

function childrenOf(pid: number | undefined): string[] {
  try {
    return readFileSync(`/proc/${pid}/task/${pid}/children`, 'latin1').match(/\d+/g) ?? [];
  } catch {
    return [];
  }
}
