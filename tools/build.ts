// Bundles the kit into dist/, so that a command starts without compiling anything.
// Rolldown does this, not esbuild, which turns each top-level const into a var: that slows a batch by a tenth.

import { chmodSync, rmSync } from 'node:fs';
import { build } from 'rolldown';

const ENTRIES = {
  cli: './harness/cli.ts',
  sdk: './sdk/index.ts',
  worker: './harness/worker/main.ts',
  watchdog: './harness/worker/watchdog.ts',
};

rmSync('dist', { recursive: true, force: true });
// One at a time, so that no entry is split into files that it shares with another.
for (const [name, input] of Object.entries(ENTRIES))
  await build({ input: { [name]: input }, platform: 'node', external: /^[@a-z][^:\\]*$/, output: { dir: 'dist' } });
await build({
  input: './sdk/runtime.ts',
  platform: 'node',
  transform: { target: 'node18' },
  output: { file: 'dist/runtime.cjs', format: 'cjs', strict: true },
});
chmodSync('dist/cli.js', 0o755);
