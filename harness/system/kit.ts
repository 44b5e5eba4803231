import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

export const KIT_VERSION: string = manifest.version;

// A package can find itself by name, whether it runs from source or from the bundle.
const root = dirname(createRequire(import.meta.url).resolve('sw-bench/package.json'));

/** A file of the installed kit. */
export const kitPath = (...parts: string[]): string => join(root, ...parts);
