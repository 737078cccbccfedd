import { describe, expect, test } from 'vitest';
import { REPEAT, runProgram, TransientError, z } from '../../engine/index.ts';
import { runJob, runStep } from '../../engine/testing/index.ts';
import { nothing, raise, sharedWorkshop } from './workshop.ts';

const shop = sharedWorkshop();

test('each call of a tasklet is a commit, and an error rolls back only its own', async () => {
  const pages = [];
  const first = await shop.runOnce((step) => [
    step.tasklet('fetch', ({ state, count, execution }) => {
      state.page = (state.page ?? 0) + 1;
      pages.push(state.page);
      count({ readCount: 10 });
      if (state.page === 3 && execution.attempt === 1) throw new TransientError('Busy');
      if (state.page < 4) return REPEAT;
    }),
  ]);
  expect(first.steps).toMatchObject([{ status: 'FAILED', commitCount: 2, rollbackCount: 1, readCount: 20 }]);
  expect((await shop.restart(first)).steps).toMatchObject([{ status: 'COMPLETED', commitCount: 2, readCount: 20 }]);
  expect(pages).toEqual([1, 2, 3, 3, 4]);
});

test('a tasklet that has done its work is not called again because a listener failed', async () => {
  let calls = 0;
  const first = await shop.runOnce((step) => [
    step
      .tasklet('pay', () => calls++)
      .listen({ afterStep: (_event, { execution }) => execution.attempt === 1 && raise('Deaf') }),
  ]);
  expect([first.status, (await shop.restart(first)).status, calls]).toEqual(['FAILED', 'COMPLETED', 1]);
});

describe('runProgram', () => {
  const node =
    (script, args = [], options = {}) =>
    (step) => [step.tasklet('program', runProgram(process.execPath, ['-e', script, ...args], options))];

  test('passes arguments with no shell between, and logs the output', async () => {
    const run = await shop.runOnce(node('console.log(process.argv[1]); console.error("careful")', ['$HOME; %s *']));

    expect(run.status).toBe('COMPLETED');
    expect(run.logs.map(({ level, message }) => `${level} ${message}`).sort()).toEqual([
      'info $HOME; %s *',
      'warn careful',
    ]);
  });

  test('fails on a status other than 0, unless that is given an exit code', async () => {
    const script = 'console.error("no such day"); process.exit(3)';

    expect((await shop.runOnce(node(script))).failure.message).toMatch(/exited with status 3: no such day/);
    expect(await shop.runOnce(node(script, [], { exitCodes: { 3: 'NO_DAY' } }))).toMatchObject({
      status: 'COMPLETED',
      exitCode: 'NO_DAY',
    });
  });

  test('names a program that is missing', async () => {
    const run = await shop.runOnce((step) => [step.tasklet('program', runProgram('./no-such-program'))]);
    expect(run.failure.message).toMatch(/^Cannot run \.\/no-such-program: .*ENOENT/);
  });

  test('is ended by a stop, and is then not taken for complete', async () => {
    const idle = runProgram(process.execPath, [
      '-e',
      'process.on("SIGTERM", () => process.exit(0)); setInterval(() => {}, 1e3)',
    ]);
    const run = await shop.runOnce((step) => [
      step.tasklet('program', (scope) => Promise.all([idle(scope), shop.stopNow(scope)])),
    ]);
    expect(run.steps).toMatchObject([{ status: 'STOPPED' }]);
  });
});

test('the testing kit runs one step with a given context, and refuses what a launch would', async () => {
  const job = shop.job({
    parameters: z.object({ factor: z.int() }),
    steps: (step) => [
      step.tasklet('first', () => raise('Not this one')),
      step.flow('inner', [
        step
          .tasklet('scale', ({ context, parameters }) => {
            context.n *= parameters.factor;
          })
          .on('*', step.fail()),
      ]),
      step.tasklet('last', nothing),
    ],
  });

  expect(await runStep(job, 'inner.scale', { parameters: { factor: 3 }, context: { n: 2 } })).toMatchObject({
    status: 'COMPLETED',
    context: { n: 6 },
  });
  await expect(runStep(job, 'frist')).rejects.toThrow('Did you mean "first"?');
  await expect(runJob(job, {})).rejects.toThrow('factor: It is required.');
});
