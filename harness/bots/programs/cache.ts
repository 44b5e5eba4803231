import { homedir } from 'node:os';
import { join } from 'node:path';

export const BUILD_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sw-bench', 'builds');

/** Where a program lies once it is compiled. It is never run there: each match gets a copy. */
export const builtFolder = (hash: string): string => join(BUILD_CACHE, hash);
