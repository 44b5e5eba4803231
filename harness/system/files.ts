import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { FormatError } from '../../sdk/text.ts';
import { trying, UsageError } from './errors.ts';

/** Reads a user's text file with one of a game's parsers. Any complaint names the file and the line. */
export function parseFile<Result>(path: string, maxMegabytes: number, parse: (text: string) => Result): Result {
  const text = trying(`read ${path}`, () => {
    if (statSync(path).size > maxMegabytes * 2 ** 20)
      throw new UsageError(`${path} is over the limit of ${maxMegabytes} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  });
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof FormatError ? new UsageError(`${path}, line ${error.line}: ${error.message}`) : error;
  }
}

const RENAME_TRIES = 40;
const RENAME_PAUSE_MS = 50;

/** Windows refuses while another program has either file open, as a virus scanner briefly does with any new one. */
export function rename(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (process.platform !== 'win32' || !['EPERM', 'EACCES', 'EBUSY'].includes(code) || isFolder(to)) throw error;
      if (tries === RENAME_TRIES) throw Object.assign(error as Error, { code: 'EBUSY' });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
}

/** Lets `write` fill a draft, and then puts that in place: a reader sees either the whole file or none. */
export function writeWhole(path: string, write: (draft: string) => void): void {
  const draft = `${path}.${process.pid}.draft`;
  try {
    write(draft);
    rename(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes a file that the user asked for, whole, and any folders that it needs. A function fills it by its path. */
export function saveFile(path: string, content: string | Buffer | ((draft: string) => void)): void {
  trying(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, typeof content === 'function' ? content : (draft) => writeFileSync(draft, content));
  });
}

export const isFolder = (path: string): boolean => kindOf(path) === 'folder';
export const isFile = (path: string): boolean => kindOf(path) === 'file';

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}
