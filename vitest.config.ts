import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { LATE_WASM_OPTIMISING } from './engine/cli/v8-flags.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const waitsForProcesses = ({ moduleId }: TestSpecification): number => Number(/test\/(chaos|crash)\//.test(moduleId));

/** These files are short but slow. Left to the end by their size, they would keep the other cores idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => waitsForProcesses(b) - waitsForProcesses(a));
  }
}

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
    sequence: { sequencer: SlowFirst },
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
