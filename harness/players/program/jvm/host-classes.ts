// The host (host/*.java) is compiled with the user's own JDK, once.

import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { builtFolder } from '../../../bots/programs/cache.ts';
import { launchOf } from '../../../bots/programs/launch.ts';
import { onThisSystem } from '../../../bots/programs/this-system.ts';
import { isFolder } from '../../../system/files.ts';
import { kitPath } from '../../../system/kit.ts';
import { runToEnd } from '../../../system/processes/run-to-end.ts';
import { copyContents } from '../../../system/processes/work-folder.ts';

const SOURCES = kitPath('dist', 'jvm-host');
const MAX_COMPILE_MS = 120_000;
/** For any Java from 8 on, should the user change theirs. The last two make javac itself start sooner. */
const OPTIONS = '-source 8 -target 8 -nowarn -proc:none -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData'.split(' ');

let folder: string | undefined;

export function hostFolder(): string {
  if (folder) return folder;
  const hash = createHash('sha256');
  for (const name of readdirSync(SOURCES)) hash.update(readFileSync(join(SOURCES, name)));
  folder = builtFolder(`jvm-host-${hash.digest('hex').slice(0, 12)}`);
  return folder;
}

/** If it fails, as it does with no JDK, Java bots are played in new processes. */
export async function compileHostFor(codeHashes: readonly string[]): Promise<void> {
  if (!codeHashes.some((codeHash) => launchOf(codeHash).java)) return;
  const target = hostFolder();
  if (isFolder(target)) return utimesSync(target, new Date(), new Date());
  const draft = mkdtempSync(`${target}.draft-`);
  try {
    copyContents(SOURCES, draft);
    const javac = onThisSystem({ file: 'javac', args: [...OPTIONS, '-d', '.', ...readdirSync(draft)], env: {} }, draft);
    const { ending } = await runToEnd({ ...javac, cwd: draft }, MAX_COMPILE_MS);
    if (ending.kind === 'exited' && ending.code === 0) renameSync(draft, target);
  } catch {
    // Another run has finished it meanwhile, or the next one will try again.
  } finally {
    rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  }
}
