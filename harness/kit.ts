import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };

export const KIT_VERSION: string = manifest.version;

// This file is one folder down, whether it runs from source or from the bundle.
const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** A file of the installed kit. */
export const kitPath = (...parts: string[]): string => join(root, ...parts);
