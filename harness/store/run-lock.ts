// Only one process may add to a run. It says so with an empty file that is named after it, and then looks for others.
// Of two that try at once, at least one sees the other. A killed process leaves its file, but no longer counts.

import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { trying, UsageError } from '../system/errors.ts';

const ATTEMPTS = 8;
const MAX_BACK_OFF_MS = 80;
const CLAIM = /^playing-(\d+)-on-(.*)$/;
const HOST = encodeURIComponent(hostname());
const OWN = `playing-${process.pid}-on-${HOST}`;

/** Returns the function that gives the run up again. */
export async function claim(folder: string): Promise<() => void> {
  const release = (): void => rmSync(join(folder, OWN), { force: true });
  for (let attempt = 1; ; attempt++) {
    trying(`store the run in ${folder}`, () => writeFileSync(join(folder, OWN), ''));
    const rival = holderOf(folder);
    if (rival === undefined) {
      for (const file of otherClaims(folder)) if (!isLive(file)) rmSync(join(folder, file), { force: true });
      return release;
    }
    release();
    if (attempt === ATTEMPTS)
      throw new UsageError(`another process is playing this run. If it has ended, delete ${join(folder, rival)}`);
    await sleep(Math.random() * MAX_BACK_OFF_MS);
  }
}

/** The claim of another process that may still be playing the run. */
export const holderOf = (folder: string): string | undefined => otherClaims(folder).find(isLive);

const otherClaims = (folder: string): string[] =>
  readdirSync(folder).filter((file) => CLAIM.test(file) && file !== OWN);

function isLive(file: string): boolean {
  const [, pid, host] = CLAIM.exec(file) as RegExpExecArray;
  try {
    // Signal 0 only asks whether the process exists. One on another machine cannot be asked.
    return host !== HOST || process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
