import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since installing the tarball needs a package registry.
export default defineConfig({
  test: { include: ['test/package/*.check.ts'], testTimeout: 120_000, hookTimeout: 600_000 },
});
