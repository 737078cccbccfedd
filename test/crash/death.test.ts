import { expect, test } from 'vitest';
import { signalRunner } from '../support/host-process.ts';
import { ALL, eventually, freshTarget, Instance, kill, outcomeOf, Stage } from './stage.ts';

test('after kill -9, and another before the first commit, `run` and `restart` go on with no server', async () => {
  const [stage, target] = [new Stage(), await freshTarget('sqlite')];
  const job = new Instance(target.url);
  job.cue(1, 250);
  job.cue(2, 201);
  for (const attempt of [1, 2]) {
    const run = stage.cli(...job.run);
    await job.reached(attempt);
    await kill(run);
  }

  const last = await outcomeOf(stage.cli('restart', '2'));
  expect(last).toMatchObject({ code: 0, attempt: 3 });
  expect(last.attempts.map(({ status, writeCount }) => [status, writeCount])).toEqual([
    ['FAILED', 200],
    ['FAILED', 0],
    ['COMPLETED', 800],
  ]);
  expect(await target.ids()).toEqual(ALL);
  expect(await target.query('SELECT * FROM batchyard_checkpoint')).toEqual([]);
});

test('a waiter with no server notices a dead host, whose runner goes too although its thread is blocked', async () => {
  const [stage, target] = [new Stage(), await freshTarget('sqlite')];
  const job = new Instance(target.url);
  const [host, waiter] = [stage.host(), stage.host()];
  job.cue(1, 250, 'spin');
  const { id } = await host.operator.launch('numbers', job);
  const runner = await job.reached(1);
  expect((await waiter.explorer.execution(id)).status).toBe('STARTED');

  const ended = waiter.operator.waitForEnd(id);
  await host.kill();
  expect(await ended).toMatchObject({ status: 'FAILED', failure: { kind: 'died' }, steps: [{ provisional: true }] });
  await eventually(() => expect(signalRunner(runner, 0)).toBe(false));
});

test('`run` restarts a job that asks for it, as often as it asks', async () => {
  const [stage, target] = [new Stage({ env: { AUTO_RESTARTS: '1' } }), await freshTarget('file')];
  const job = new Instance(target.url);
  job.cue(1, 250, 'die');
  job.cue(2, 550, 'die');
  expect(await outcomeOf(stage.cli(...job.run))).toMatchObject({
    code: 1,
    attempt: 2,
    startedBy: { name: 'automatic restart' },
    failure: { kind: 'died', message: expect.stringContaining('SIGKILL') },
  });
});

test('a server restarts such a job when its host has died', async () => {
  const [stage, target] = [new Stage({ env: { AUTO_RESTARTS: '3' } }), await freshTarget('file')];
  const job = new Instance(target.url);
  const [host, server] = [stage.host(), stage.host({ resident: true })];
  job.cue(1, 250);
  await Promise.all([host.operator.launch('numbers', job), server.explorer.executions(), job.reached(1)]);
  await host.kill();

  const statuses = async () => (await server.explorer.executions()).items.map(({ status }) => status);
  await eventually(async () => expect(await statuses()).toEqual(['COMPLETED', 'FAILED']));
  expect(await target.ids()).toEqual(ALL);
});

test('a job that blocks its thread keeps its lease and ignores a stop, and a force stop ends it', async () => {
  const [stage, target] = [new Stage({ env: { AUTO_RESTARTS: '3' } }), await freshTarget('sqlite')];
  const job = new Instance(target.url);
  const { operator, explorer } = stage.host({ resident: true, leaseSeconds: 3 });
  job.cue(1, 250, 'spin');
  const { id } = await operator.launch('numbers', job);
  const runner = await job.reached(1);
  await operator.stop(id);
  await new Promise((resolve) => setTimeout(resolve, 4_500));
  expect((await explorer.execution(id)).status).toBe('STOPPING');

  await operator.stop(id, { force: true });
  expect(await operator.waitForEnd(id)).toMatchObject({ status: 'STOPPED', latest: true });
  expect(signalRunner(runner, 0)).toBe(false);
  await operator.waitForEnd((await operator.restart(id)).id);
  expect(await target.ids()).toEqual(ALL);
});

test('SIGTERM to host and runner at once, as from a service manager, stops the run at a commit', async () => {
  const [stage, target] = [new Stage(), await freshTarget('sqlite')];
  const job = new Instance(target.url);
  job.cue(1, 250);
  const run = stage.cli(...job.run);
  signalRunner(await job.reached(1), 'SIGTERM');
  run.child.kill('SIGTERM');

  const { code, status, steps } = await outcomeOf(run);
  expect([code, status, steps[0].provisional]).toEqual([3, 'STOPPED', false]);
  expect(await target.ids()).toEqual(ALL.slice(0, steps[0].writeCount));
});
