import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/repositories.ts';

const jobFile = (name, steps) =>
  `import { defineJob } from 'batchyard';\nexport default defineJob({ name: '${name}', steps: (step) => [${steps}] });`;

function projectWith(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'jobs'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'jobs', name), text);
  return folder;
}

test('each file that does not load says why, and leaves the other jobs working', { timeout: 180_000 }, async () => {
  const folder = projectWith({
    'good.ts': jobFile('good', "step.tasklet('a', () => {})"),
    'graph.ts': jobFile('graph', "step.tasklet('a', () => {}).on('FAILED', 'b')"),
    'import.ts': "import './missing.ts';\nexport default {};",
    'plain.ts': 'export default 42;',
    'syntax.ts': 'export default {{',
  });
  const { items } = JSON.parse((await runCli(folder, ['jobs', '--json'])).stdout);

  expect(Object.fromEntries(items.map(({ name, problem }) => [name, problem]))).toEqual({
    good: null,
    graph: expect.stringMatching(/graph\.ts does not load \(line 2\): Step "a" leads to an unknown step "b"/),
    import: expect.stringMatching(/import\.ts does not load.*missing\.ts/),
    plain: expect.stringContaining('plain.ts exports no job'),
    syntax: expect.stringMatching(/syntax\.ts does not load.*Unexpected token/),
  });
  expect(await runCli(folder, ['run', 'graph'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('unknown step'),
  });
  expect((await runCli(folder, ['run', 'good'])).code).toBe(0);
});

test('a step that blocks its thread past its time limit is killed', { timeout: 180_000 }, async () => {
  const block = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)';
  const folder = projectWith({
    'stuck.ts': jobFile(
      'stuck',
      `step.tasklet('a', () => {}, { timeoutSeconds: 0.1 }).listen({ beforeStep: () => ${block} })`,
    ),
  });
  const { code, stdout } = await runCli(folder, ['run', 'stuck', '--json']);

  expect([code, JSON.parse(stdout).failure]).toMatchObject([1, { kind: 'timed-out', step: 'a' }]);
});
