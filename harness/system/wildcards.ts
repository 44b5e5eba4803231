// The shells of Windows leave `up/*` for the program to expand, and so does a script that calls the library.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { trying, UsageError } from './errors.ts';
import { isFolder } from './files.ts';

/** Replaces each name that has a `*` with the paths that it fits, unless it is a path itself. */
export function expandWildcards(names: readonly string[]): string[] {
  return names.flatMap((name) => {
    if (!name.includes('*') || existsSync(name)) return [name];
    const paths = pathsFitting(name).filter(/[/\\]$/.test(name) ? isFolder : existsSync);
    if (paths.length === 0) throw new UsageError(`no file or folder fits ${name}`);
    return paths;
  });
}

function pathsFitting(pattern: string): string[] {
  if (!pattern.includes('*')) return [pattern];
  const pieces = basename(pattern)
    .split('*')
    .map((piece) => piece.replace(/[\\^$.+?()[\]{}|]/g, '\\$&'));
  // As in other shells, a star passes over hidden files.
  const fits = new RegExp(`^${pieces[0] === '' ? '(?!\\.)' : ''}${pieces.join('.*')}$`);
  return pathsFitting(dirname(pattern))
    .filter(isFolder)
    .flatMap((folder) =>
      trying(`read ${folder}`, () => readdirSync(folder))
        .filter((name) => fits.test(name))
        .sort()
        .map((name) => join(folder, name)),
    );
}
