import { existsSync } from 'node:fs';
import { defineConfig } from 'batchyard';

// The settings of this checkout. It serves the examples until it has a jobs folder of its own.
export default defineConfig({
  jobs: existsSync('jobs') ? 'jobs' : 'examples/jobs',
  inputFolders: ['examples/data'],
});
