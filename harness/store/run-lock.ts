// Only one process may add to a run. It says so with an empty file, and then looks for the files of others. Of two that
// try at once, at least one sees the other. A killed process leaves its file behind, but that no longer counts.

import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { trying, UsageError } from '../system/errors.ts';
import { isPresent, showPresence } from '../system/processes/presence.ts';

const LOCK_FILE = /^playing-(\w+)-on-(.*)$/;
const HOST = encodeURIComponent(hostname());
const MAX_BACK_OFF_MS = 150;
/** Long enough for a process that was just killed to be gone. */
const WAIT_MS = 1000;
/** A process on another machine cannot be asked, so each shows that it lives by touching its file. */
const TOUCH_EVERY_MS = 1000;
const STALE_AFTER_MS = 5000;

/** Returns the function that unlocks the run again. */
export async function lockRun(folder: string): Promise<() => void> {
  const token = randomBytes(8).toString('hex');
  const own = `playing-${token}-on-${HOST}`;
  const path = join(folder, own);
  const endPresence = await showPresence(token);
  const timer = setInterval(() => utimes(path, new Date(), new Date(), () => {}), TOUCH_EVERY_MS).unref();
  const unlock = (): void => {
    clearInterval(timer);
    endPresence();
    rmSync(path, { force: true });
  };
  try {
    await waitForTurn(folder, own);
    return unlock;
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Whether some process is playing the run. */
export async function isLocked(folder: string): Promise<boolean> {
  return (await firstLive(folder, lockFilesIn(folder))) !== undefined;
}

async function waitForTurn(folder: string, own: string): Promise<void> {
  const started = performance.now();
  for (;;) {
    trying(`store the run in ${folder}`, () => writeFileSync(join(folder, own), ''));
    const others = lockFilesIn(folder).filter((file) => file !== own);
    const rival = await firstLive(folder, others);
    if (rival === undefined) {
      for (const file of others) rmSync(join(folder, file), { force: true });
      return;
    }
    rmSync(join(folder, own), { force: true });
    if (performance.now() - started > WAIT_MS + (rival.endsWith(`-on-${HOST}`) ? 0 : STALE_AFTER_MS))
      throw new UsageError('another process is playing this run');
    await sleep(Math.random() * MAX_BACK_OFF_MS);
  }
}

const lockFilesIn = (folder: string): string[] => readdirSync(folder).filter((file) => LOCK_FILE.test(file));

async function firstLive(folder: string, files: readonly string[]): Promise<string | undefined> {
  for (const file of files) {
    const [, token, host] = LOCK_FILE.exec(file) as RegExpExecArray;
    const touchedAt = statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if ((host !== HOST && Math.abs(Date.now() - touchedAt) < STALE_AFTER_MS) || (await isPresent(token))) return file;
  }
  return undefined;
}
