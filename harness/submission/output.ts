import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { trying, UsageError } from '../errors.ts';
import { isFolder } from '../files.ts';
import { readTree, type Tree, writeTree } from '../programs/tree.ts';
import { writeWhole } from '../runs/json-file.ts';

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
  trying(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, (draft) => writeFileSync(draft, zip));
  });
}

export function saveFolder(path: string, tree: Tree): void {
  const stranger = isFolder(path) ? [...readTree(path).keys()].find((file) => !tree.has(file)) : undefined;
  if (stranger)
    throw new UsageError(
      `${path} already holds ${stranger}, which is no part of this submission; remove it, or name another place with -o`,
    );
  trying(`write ${path}`, () => writeTree(path, tree));
}
