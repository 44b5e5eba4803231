import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../../analysis/terminal/style.ts';
import type { ProgramBuild } from '../../model/build.ts';
import { trying, UsageError } from '../../system/errors.ts';
import { isFolder } from '../../system/files.ts';
import { watchOver } from '../../system/processes/reaper.ts';
import { BUILD_CACHE, builtFolder } from './cache.ts';
import { COMPILE } from './launchers.ts';
import { treeOf } from './snapshot.ts';
import { isBinary, writeTree } from './tree.ts';

const MAX_MINUTES = 10;
const KEEP_UNUSED_DAYS = 30;
const OUTPUT_SHOWN = 4000;
/** Binary files are dated long ago, so that make and javac never take a stale one for up to date. */
const LONG_AGO = new Date('2000-01-01');

/** Unpacks a program in an empty folder and runs its compile.sh there, unless these very files have been built. */
export async function compileProgram(name: string, build: ProgramBuild): Promise<void> {
  const folder = builtFolder(build.codeHash);
  const where = `build ${name} in ${BUILD_CACHE}`;
  if (isFolder(folder)) return trying(where, () => utimesSync(folder, new Date(), new Date()));
  const tree = treeOf(build);
  if (build.entry.endsWith('.java') && /^\s*package\s/m.test(String(tree.get(build.entry)?.bytes)))
    throw new UsageError(
      `${name} does not build: ${build.entry} is in a package. Remove the package line from each file`,
    );
  const draft = trying(where, () => {
    mkdirSync(BUILD_CACHE, { recursive: true });
    forgetUnused();
    return mkdtempSync(`${folder}.draft-`);
  });
  try {
    trying(where, () => writeTree(draft, tree));
    for (const [path, file] of tree) if (isBinary(file)) utimesSync(join(draft, path), LONG_AGO, LONG_AGO);
    if (tree.has(COMPILE)) await runCompileScript(name, draft);
    // Another run may have finished the same build meanwhile.
    if (!isFolder(folder)) renameSync(draft, folder);
  } catch (error) {
    if (!isFolder(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Whether compile.sh wrote or removed this binary file, which shows that it is no source. */
export function isRebuilt(build: ProgramBuild, path: string): boolean {
  return statSync(join(builtFolder(build.codeHash), path), { throwIfNoEntry: false })?.mtimeMs !== LONG_AGO.getTime();
}

async function runCompileScript(name: string, cwd: string): Promise<void> {
  const { execa } = await import('execa');
  const compiling = execa(`./${COMPILE}`, { cwd, stdin: 'ignore', all: true, reject: false, detached: true });
  const end = watchOver(compiling.pid);
  const timer = setTimeout(end, MAX_MINUTES * 60_000);
  // Something that it started in the background may hold its output open.
  compiling.once('exit', end);
  const { failed, all, exitCode, code, signal } = await compiling;
  clearTimeout(timer);
  if (!failed) return;
  let cause = `its build ended with ${signal ?? `status ${exitCode}`}`;
  if (code === 'ENOENT') cause = `the interpreter on the first line of ${COMPILE} is not installed`;
  if (String(all).includes('unmappable character')) cause += '; save its sources as UTF-8';
  if (signal === 'SIGKILL') cause = `its build was killed, or took more than ${MAX_MINUTES} minutes`;
  throw new UsageError(
    `${name} does not build: ${cause}\n\n${printable(String(all ?? '').slice(0, OUTPUT_SHOWN))}`.trim(),
  );
}

function forgetUnused(): void {
  const oldest = Date.now() - KEEP_UNUSED_DAYS * 24 * 3600_000;
  for (const entry of readdirSync(BUILD_CACHE).map(builtFolder))
    if ((statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? oldest) < oldest)
      rmSync(entry, { recursive: true, force: true });
}
