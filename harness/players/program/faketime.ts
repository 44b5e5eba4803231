// libfaketime scales a program's clocks and sleeps, so that one which reads the wall clock can be played faster.

import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { UsageError } from '../../system/errors.ts';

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

export function faketimeEnvironment(speed: number): NodeJS.ProcessEnv {
  // Without these two, a JVM's sleeps and timed waits never end.
  return {
    LD_PRELOAD: faketimeLibrary(),
    FAKETIME: `+0 x${speed}`,
    FAKETIME_DONT_FAKE_MONOTONIC: '0',
    FAKETIME_FORCE_MONOTONIC_FIX: '1',
  };
}

/** The library cannot remove its shared memory when its program is killed. */
export function tidyAfterFaketime(pid: number | undefined): void {
  for (const name of [`faketime_shm_${pid}`, `sem.faketime_sem_${pid}`]) rmSync(`/dev/shm/${name}`, { force: true });
}
