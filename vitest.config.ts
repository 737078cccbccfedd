import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { LATE_WASM_OPTIMISING } from './engine/cli/v8-flags.ts';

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
    // Loading the engine and Prisma anew for each file would double the time.
    isolate: false,
    execArgv: [LATE_WASM_OPTIMISING],
    restoreMocks: true,
    unstubEnvs: true,
    // Many tests wait for other processes, so they use fewer cores than they are given.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    // A shared CI machine can stall. A wrong result is never tried again.
    retry: { count: process.env.CI ? 1 : 0, condition: /timed out|did not succeed in time|gave no answer/i },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
