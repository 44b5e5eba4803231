import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      'sw-bench/bots': source('bots/exports'),
      'sw-bench/sim': source('sdk/sim/index.ts'),
      'sw-bench': source('sdk/index.ts'),
    },
  },
  test: {
    include: ['{sdk,bots,harness,analysis,tools}/**/*.test.ts'],
    globalSetup: 'tools/testing/build-first.ts',
    // Most tests wait for child processes, so two files at a time pay even on two cores.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Generous, so that a busy machine fails nothing. Speed is checked by `npm run bench`.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
