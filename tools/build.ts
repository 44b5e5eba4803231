// Bundles the kit into dist/, so that a command starts without compiling anything.

import { chmodSync, rmSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';

const common: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
};

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({ ...common, entryPoints: { cli: 'harness/cli.ts' }, splitting: true }),
  build({
    ...common,
    entryPoints: { sdk: 'sdk/index.ts', worker: 'harness/worker/main.ts', watchdog: 'harness/worker/watchdog.ts' },
  }),
]);
chmodSync('dist/cli.js', 0o755);
