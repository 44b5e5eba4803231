import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Plugin } from 'esbuild';
import { kitPath } from '../system/kit.ts';
import { BUILT_IN } from './locate.ts';

const PREFIX = 'sw-bench/bots/';
// In a namespace, a file is named by its place in the kit. So a bundle is the same wherever the kit is installed.
const namespace = 'sw-bench';

/** Bundles `sw-bench/bots/NAME` into the bot that imports it, from this kit, which need not be in its node_modules. */
export const builtInImports: Plugin = {
  name: 'sw-bench',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${PREFIX}`) }, ({ path }) => {
      const name = path.slice(PREFIX.length);
      if (BUILT_IN.includes(name)) return { path: `bots/exports/${name}.ts`, namespace };
      return { errors: [{ text: `there is no built-in bot "${name}"; they are ${BUILT_IN.join(', ')}` }] };
    });
    build.onResolve({ filter: /^\./, namespace }, ({ path, importer }) => ({
      path: posix.join(posix.dirname(importer), path),
      namespace,
    }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: readFileSync(kitPath(path)),
      loader: 'default',
    }));
  },
};
