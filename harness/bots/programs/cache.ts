import { homedir } from 'node:os';
import { join } from 'node:path';

export const BUILD_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sw-bench', 'builds');

/** Where a program lies once it is compiled. It is never run there: each match gets a copy. */
export const builtFolder = (hash: string): string => join(BUILD_CACHE, hash);

/** Holds the command that its run.sh comes to, so that no worker has to read a script. */
export const startCommandFile = (hash: string): string => join(BUILD_CACHE, `${hash}.json`);
