// Nothing may outlive the harness, even when that is killed outright and can run no code of its own. So a small process
// (reaper-main.ts) waits on a pipe from this one, and cleans up when the pipe closes.

import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kitPath } from '../kit.ts';

const leaders = new Set<number>();
let reaper: { readonly input: Socket; readonly folder: string } | undefined;

function started(): NonNullable<typeof reaper> {
  if (reaper) return reaper;
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sw-bench-')));
  const child = spawn(process.execPath, [kitPath('dist', 'reaper.cjs'), folder], {
    cwd: tmpdir(),
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.unref();
  reaper = { input: (child.stdin as Socket).unref().on('error', () => {}), folder };
  return reaper;
}

/** A private folder that is removed when this process ends. */
export const scratchFolder = (): string => started().folder;

/** Has the reaper end these processes' sessions, unless the result is called first. */
export function watchOver(pids: readonly number[]): () => void {
  const tell = (): void => void started().input.write(`${[...leaders].join(' ')}\n`);
  for (const pid of pids) leaders.add(pid);
  tell();
  return () => {
    for (const pid of pids) leaders.delete(pid);
    tell();
  };
}
