import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../sdk/games/game.ts';
import type { SuppliedMap } from '../model/batch.ts';
import { trying, UsageError } from '../system/errors.ts';
import { isFile, isFolder, parseFile } from '../system/files.ts';

const MAX_MEGABYTES = 1;

/** One map file, or those in a folder in name order. */
export function readMaps(game: Game, path: string | undefined): SuppliedMap[] {
  if (path === undefined) return [];
  const files = isFolder(path) ? filesIn(path) : [path];
  if (files.length === 0) throw new UsageError(`--map: the folder ${path} holds no map files`);
  return files.map((file) => ({ file, planets: parseFile(file, MAX_MEGABYTES, game.parseMap) }));
}

function filesIn(folder: string): string[] {
  return trying(`read ${folder}`, () => readdirSync(folder))
    .filter((name) => !/^\.|^(Thumbs\.db|desktop\.ini)$|~$/.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter(isFile);
}
