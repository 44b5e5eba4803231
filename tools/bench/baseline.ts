// Release 0.1.0, against which gains are measured in the same run, so that the machine's speed cancels out.

import { join, resolve } from 'node:path';
import { execaSync } from 'execa';
import { kitPath } from '../../harness/system/kit.ts';
import { FOLDER, type Played, timeRun } from './measure.ts';

const COMMIT = '792c266';

let kit: string | undefined;

/** Takes a checkout of 0.1.0 that is built already. */
export function useBaseline(folder: string): void {
  kit = resolve(folder);
}

/** The folder of a built 0.1.0. Unless one was named, the first call builds it from this repository's history. */
export function baselineKit(): string {
  if (kit === undefined) {
    const folder = join(FOLDER, 'sw-bench-0.1.0');
    execaSync('git', ['clone', '--quiet', '--no-checkout', kitPath(), folder]);
    execaSync('git', ['checkout', '--quiet', COMMIT], { cwd: folder });
    execaSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: folder });
    kit = folder;
  }
  return kit;
}

export interface BeforeAndNow {
  readonly before: Played;
  readonly now: Played;
}

/** One command on 0.1.0 and then on this kit, with the same seed. Each has its own results, and so its own builds. */
export async function timeBoth(words: string): Promise<BeforeAndNow> {
  const before = await timeRun(`${words} --results results-0.1.0`, { kit: baselineKit() });
  return { before, now: await timeRun(words) };
}
