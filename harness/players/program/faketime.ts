// libfaketime scales a program's clocks and sleeps, so that one which reads the wall clock can be played faster.

import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { UsageError } from '../../system/errors.ts';
import { type Executable, executablesOf } from '../../system/processes/proc-table.ts';

const LOADING_MS = 200;

let library: string | undefined;

export function faketimeLibrary(): string {
  try {
    library ??= execFileSync('faketime', ['-m', '-f', '+0', 'printenv', 'LD_PRELOAD'], {
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
    return library;
  } catch {
    throw new UsageError(
      'a scaled clock needs Linux and libfaketime, which was not found. On Debian or Ubuntu: sudo apt install faketime',
    );
  }
}

export function faketimeEnvironment(speed: number): Record<string, string> {
  // Without these two, a JVM's sleeps and timed waits never end.
  return {
    LD_PRELOAD: faketimeLibrary(),
    FAKETIME: `+0 x${speed}`,
    FAKETIME_DONT_FAKE_MONOTONIC: '0',
    FAKETIME_FORCE_MONOTONIC_FIX: '1',
  };
}

/** The name of a process below this one that keeps the true time: one that is statically linked, or written in Go. */
export async function escapesFaketime(pid: number | undefined): Promise<string | undefined> {
  const escapers = (): Executable[] =>
    executablesOf(pid).filter(({ maps, head }) => !maps.includes('libfaketime') || head.includes('Go\0\0'));
  const suspects = escapers();
  if (suspects.length === 0) return undefined;
  // One that is just starting has yet to load the library.
  await setTimeout(LOADING_MS);
  return escapers().find((again) => suspects.some((suspect) => suspect.pid === again.pid))?.name;
}
