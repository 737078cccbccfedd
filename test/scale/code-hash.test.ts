import { appendFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ChildRunner } from '../../engine/host/runner/child-runner.ts';
import { resolveSettings } from '../../engine/host/settings.ts';
import { scratchFolder } from '../support/repositories.ts';

const PROJECT = {
  'package.json': '{ "type": "module" }',
  'job.ts': `import { defineJob } from 'batchyard';
    import type { Rate } from './types.ts';
    import { rate } from './rates.js';
    import 'installed';
    export default defineJob({ name: 'job', steps: (step) => [step.tasklet('t', () => import('./late.js'))] });`,
  'rates.js': "export * from './deep/rate.mjs';",
  'deep/rate.mjs': 'export const rate = 1;',
  'late.js': '',
  'types.ts': 'export type Rate = number;',
  'node_modules/installed/index.js': '',
};

test("a job's hash covers the JavaScript that it imports, wherever the project lies, and nothing else", async () => {
  const original = scratchFolder();
  for (const [name, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(join(original, name)), { recursive: true });
    writeFileSync(join(original, name), text);
  }
  const hashAfterChanging = async (...names) => {
    const folder = scratchFolder();
    cpSync(original, folder, { recursive: true });
    for (const name of names) appendFileSync(join(folder, name), '\n// Changed');
    const runner = new ChildRunner(resolveSettings({ data: join(folder, 'data') }));
    return runner.service.fingerprint(join(folder, 'job.ts')).finally(() => runner.dismiss());
  };
  const [first, same, deep, late] = await Promise.all([
    hashAfterChanging(),
    hashAfterChanging('types.ts', 'node_modules/installed/index.js'),
    hashAfterChanging('deep/rate.mjs'),
    hashAfterChanging('late.js'),
  ]);
  expect(same).toBe(first);
  expect(new Set([first, deep, late]).size).toBe(3);
});
