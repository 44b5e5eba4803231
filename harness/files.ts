import { readFileSync, statSync } from 'node:fs';
import { FormatError } from '../sdk/text.ts';
import { trying, UsageError } from './errors.ts';

/** Reads a user's text file with one of a game's parsers. Any complaint names the file and the line. */
export function parseFile<Result>(path: string, mostMegabytes: number, parse: (text: string) => Result): Result {
  const text = trying(`read ${path}`, () => {
    if (statSync(path).size > mostMegabytes * 2 ** 20)
      throw new UsageError(`${path} is over the limit of ${mostMegabytes} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  });
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof FormatError ? new UsageError(`${path}, line ${error.line}: ${error.message}`) : error;
  }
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
