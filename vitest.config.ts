import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { 'sw-bench': fileURLToPath(new URL('sdk/index.ts', import.meta.url)) } },
  test: {
    include: ['{sdk,bots,harness,analysis,tools}/**/*.test.ts'],
    globalSetup: 'tools/testing/build-first.ts',
    // Generous, so that a busy machine fails nothing. Speed is checked by `npm run bench`.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
