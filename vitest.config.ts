import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^batchyard$/, replacement: inProject('engine/index.ts') },
      { find: /^batchyard\/testing$/, replacement: inProject('engine/testing/index.ts') },
      { find: /^@\//, replacement: inProject('./') },
    ],
  },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
