// Bundles the kit into dist/, so that a command starts without compiling anything.
// Rolldown does this, not esbuild, which turns each top-level const into a var: that slows a batch by a tenth.

import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { buildPolyfills } from './polyfills.ts';

const MODULES = { cli: './harness/cli/main.ts', harness: './harness/index.ts' };
// These two share a file, so that a script which imports both has one copy of the SDK's classes.
const SDK = { sdk: './sdk/index.ts', sim: './sdk/sim/index.ts' };
// Every core starts these, and CommonJS starts sooner.
const SCRIPTS = {
  worker: './harness/execution/worker/main.ts',
  watchdog: './harness/execution/worker/watchdog.ts',
  reaper: './harness/system/processes/reaper-main.ts',
};
// These go into a packed bot.
const PACKED = { runtime: './sdk/runtime.ts', 'bot-thread': './sdk/hosting/thread/main.ts' };
// The bundler's own helpers are not installed with the kit.
const PACKAGES = /^(?!@oxc-project)[@a-z][^:\\]*$/;
const PAGE_LIBRARIES = ['three', 'uplot'];
// Later ones override earlier ones.
const STYLES =
  'base layout scoreboard status-bar map controls planet-panel log phone report figures pairings matches print'.split(
    ' ',
  );
const PAGE_STYLES = [
  'node_modules/uplot/dist/uPlot.min.css',
  ...STYLES.map((name) => `analysis/viewer/styles/${name}.css`),
];

rmSync('dist', { recursive: true, force: true });
// One at a time, so that no entry is split into files that it shares with another.
for (const [name, input] of Object.entries(MODULES))
  await build({ input: { [name]: input }, platform: 'node', external: PACKAGES, output: { dir: 'dist' } });
await build({ input: SDK, platform: 'node', output: { dir: 'dist', chunkFileNames: 'sdk-shared.js' } });
// A built-in imports 'sw-bench' by name, like any bot.
const builtIns = readdirSync('bots/exports').map((file) => `./bots/exports/${file}`);
await build({ input: builtIns, platform: 'node', external: PACKAGES, output: { dir: 'dist/bots' } });
for (const [name, input] of Object.entries(SCRIPTS))
  await build({
    input,
    platform: 'node',
    external: PACKAGES,
    output: { file: `dist/${name}.cjs`, format: 'cjs', strict: true },
  });
for (const [name, input] of Object.entries(PACKED))
  await build({
    input,
    platform: 'node',
    transform: { target: 'node18' },
    output: { file: `dist/${name}.cjs`, format: 'cjs', strict: true },
  });
await buildPolyfills();

// Every page holds its own copy of these two, and so of its libraries' licences.
const read = (path: string): string => readFileSync(path, 'utf8');
await build({
  input: './analysis/viewer/browser/main.ts',
  platform: 'browser',
  output: {
    file: 'dist/viewer.js',
    format: 'iife',
    minify: true,
    postBanner: PAGE_LIBRARIES.map((name) => `/* ${name}\n${read(`node_modules/${name}/LICENSE`)}*/`).join('\n'),
  },
});
writeFileSync('dist/viewer.css', PAGE_STYLES.map(read).join(''));
cpSync('harness/players/program/jvm/host', 'dist/jvm-host', { recursive: true });
chmodSync('dist/cli.js', 0o755);
