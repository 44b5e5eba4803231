import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { withoutCommentsAndLiterals } from '../../../sdk/games/java-source.ts';
import type { ProgramBuild } from '../../model/build.ts';
import type { Command } from '../../model/command.ts';
import { trying, UsageError } from '../../system/errors.ts';
import { isFile, isFolder, rename, saveFile } from '../../system/files.ts';
import { BUILD_CACHE, builtFolder, startCommandFile } from './cache.ts';
import { launchOf } from './launch.ts';
import { COMPILE } from './launchers.ts';
import { scriptCommands, startCommand } from './script-commands.ts';
import { treeOf } from './snapshot.ts';
import { onThisSystem } from './this-system.ts';
import { isBinary, writeTree } from './tree.ts';

const KEEP_UNUSED_DAYS = 30;
/** Binary files are dated long ago, so that make and javac never take a stale one for up to date. */
const LONG_AGO = new Date('2000-01-01');

/** Builds a program in an empty folder, unless these very files have been built, and works out how it is started. */
export async function compileProgram(name: string, build: ProgramBuild): Promise<void> {
  const { codeHash } = build;
  const folder = builtFolder(codeHash);
  await failingAs(`${name} does not build`, async () => {
    if (isFolder(folder)) inCache(() => utimesSync(folder, new Date(), new Date()));
    else await buildInto(folder, build);
    saveFile(startCommandFile(codeHash), JSON.stringify(startCommand(folder)));
  });
  await failingAs(`${name} cannot start`, () => launchOf(codeHash));
}

/** Whether compile.sh wrote or removed this binary file, which shows that it is no source. */
export function isRebuilt(build: ProgramBuild, path: string): boolean {
  const built = join(builtFolder(build.codeHash), path);
  // A compiler on Windows adds .exe to the name that it is given.
  return [built, `${built}.exe`].some((file) =>
    isFile(file) ? statSync(file).mtimeMs !== LONG_AGO.getTime() : file === built,
  );
}

async function failingAs(failure: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${failure}: ${error.message}`) : error;
  }
}

const inCache = <Result>(action: () => Result): Result => trying(`write in ${BUILD_CACHE}`, action);

async function buildInto(folder: string, build: ProgramBuild): Promise<void> {
  const tree = treeOf(build);
  if (build.entry.endsWith('.java') && isInPackage(String(tree.get(build.entry)?.bytes)))
    throw new UsageError(`${build.entry} is in a package. Remove the package line from each file`);
  const draft = inCache(() => {
    mkdirSync(BUILD_CACHE, { recursive: true });
    forgetUnused();
    return mkdtempSync(`${folder}.draft-`);
  });
  try {
    inCache(() => writeTree(draft, tree));
    for (const [path, file] of tree) if (isBinary(file)) utimesSync(join(draft, path), LONG_AGO, LONG_AGO);
    const { runBuildStep } = await import('./build-step.ts');
    for (const step of tree.has(COMPILE) ? scriptCommands(draft, COMPILE).filter(isNeededHere) : [])
      await runBuildStep(onThisSystem(step, draft), draft);
    // Another run may have finished the same build meanwhile.
    if (!isFolder(folder)) rename(draft, folder);
  } catch (error) {
    if (!isFolder(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

const isInPackage = (source: string): boolean => /^\s*package\s/.test(withoutCommentsAndLiterals(source));

/** Windows has no run bits. */
const isNeededHere = ({ file }: Command): boolean => file !== 'chmod' || process.platform !== 'win32';

function forgetUnused(): void {
  const oldest = Date.now() - KEEP_UNUSED_DAYS * 24 * 3600_000;
  for (const entry of readdirSync(BUILD_CACHE).map(builtFolder))
    if ((statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? oldest) < oldest)
      rmSync(entry, { recursive: true, force: true });
}
