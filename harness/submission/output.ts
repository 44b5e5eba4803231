import { existsSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readTree, type Tree, writeTree } from '../bots/programs/tree.ts';
import { trying, UsageError } from '../system/errors.ts';
import { isFolder, saveFile } from '../system/files.ts';
import { packedFilesIn } from './sdk-files.ts';

/** An earlier submission may be replaced, but never the bot itself. */
export function refuseToOverwrite(path: string, botPaths: readonly string[]): void {
  if (
    existsSync(path) &&
    botPaths.some((botPath) => existsSync(botPath) && realpathSync(botPath) === realpathSync(path))
  )
    throw new UsageError(`${path} is the bot itself; name another place with -o`);
}

export function saveZip(path: string, zip: Buffer): void {
  if (existsSync(path) && !path.endsWith('.zip'))
    throw new UsageError(`${path} exists and is no zip; name another place with -o`);
  saveFile(path, zip);
}

/** Replaces an earlier submission, but deletes only files that are known to have been packed with it or built from it. */
export function saveFolder(path: string, tree: Tree): void {
  const present: Tree = isFolder(path) ? readTree(path) : new Map();
  const packed = packedFilesIn(present);
  const leftovers = [...present.keys()].filter((file) => !tree.has(file));
  // Whoever tries an earlier submission with javac leaves its classes there.
  const heldJava = [...tree.keys()].some((file) => file.endsWith('.java') && present.has(file));
  const stranger = leftovers.find((file) => !packed.includes(file) && !(heldJava && file.endsWith('.class')));
  if (stranger)
    throw new UsageError(
      `${path} already holds ${stranger}, which is no part of this submission; remove it, or name another place with -o`,
    );
  trying(`write ${path}`, () => {
    writeTree(path, tree);
    for (const file of leftovers) rmSync(join(path, file));
  });
}
