// No program may outlive the harness, even when that is killed outright and can run no code of its own. So a small
// shell waits on a pipe from this process, and cleans up when the pipe closes.

import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SCRIPT = `
while read -r line; do groups=$line; done
for group in $groups; do
  kill -s KILL -- "-$group"
  rm -f "/dev/shm/faketime_shm_$group" "/dev/shm/sem.faketime_sem_$group"
done
rm -rf -- "$1"`;

const groups = new Set<number>();
let reaper: { readonly input: Socket; readonly folder: string } | undefined;

function started(): NonNullable<typeof reaper> {
  if (reaper) return reaper;
  const folder = mkdtempSync(join(tmpdir(), 'sw-bench-'));
  const shell = spawn('sh', ['-c', SCRIPT, 'sw-bench-reaper', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  reaper = { input: (shell.stdin as Socket).unref(), folder };
  return reaper;
}

/** A private folder that is removed when this process ends. */
export const scratchFolder = (): string => started().folder;

/** Takes charge of a detached child's process group. Calling the result ends the whole group. */
export function watchOver(pid: number | undefined): () => void {
  if (pid === undefined) return () => {};
  const tell = (): unknown => started().input.write(`${[...groups].join(' ')}\n`);
  groups.add(pid);
  tell();
  return () => {
    if (!groups.delete(pid)) return;
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // All of it has ended by itself.
    }
    tell();
  };
}
