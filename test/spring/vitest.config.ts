import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since these need Java and Maven.
export default defineConfig({
  test: {
    include: ['test/spring/*.check.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    fileParallelism: false,
    maxConcurrency: 6,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 120_000, interval: 300 } },
  },
});
