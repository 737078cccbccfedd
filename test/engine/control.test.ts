import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { REPEAT, z } from '../../engine/index.ts';
import { repositoryKinds } from '../support/repositories.ts';
import {
  aborted,
  failsUntil,
  namesOf,
  nothing,
  pathOf,
  raise,
  refusal,
  rowsUpTo,
  scratchTarget,
  sharedWorkshop,
  upTo,
} from './workshop.ts';

describe.each(repositoryKinds)('stop, restart and abandon on %s', (kind) => {
  const shop = sharedWorkshop(kind);

  test('an execution goes from STARTING through STARTED and STOPPING to the end that its owner writes', async () => {
    const seen = [];
    const look = async ({ execution }) => {
      const { status, exitCode, endedAt, steps } = await shop.explorer.execution(execution.id);
      seen.push([status, exitCode, endedAt, steps[0].exitCode]);
    };
    const run = await shop.runOnce((step) => [
      step.tasklet('work', async (scope) => {
        await look(scope);
        await shop.stopNow(scope);
        await look(scope);
        await expect(shop.operator.stop(scope.execution.id)).rejects.toMatchObject(refusal('not-running'));
        await expect(shop.operator.abandon(scope.execution.id)).rejects.toMatchObject(refusal('conflict'));
        await expect(shop.operator.restart(scope.execution.id)).rejects.toMatchObject(refusal('already-running'));
        return REPEAT;
      }),
    ]);

    expect(seen).toEqual([
      ['STARTED', 'EXECUTING', null, 'EXECUTING'],
      ['STOPPING', 'EXECUTING', null, 'EXECUTING'],
    ]);
    expect(run).toMatchObject({ status: 'STOPPED', exitCode: 'STOPPED', failure: null, endedAt: expect.any(String) });
    await expect(shop.operator.stop(run.id)).rejects.toMatchObject(refusal('not-running'));
  });

  test('a stop lets the chunk in hand commit, and the restart counts from zero', async () => {
    const target = scratchTarget();
    const first = await shop.runOnce((step) => [
      step
        .chunk('load', { size: 3 })
        .read(() => rowsUpTo(10))
        .process((row, scope) => (row.id === 5 ? shop.stopNow(scope).then(() => row) : row))
        .write(target.writer),
      step.tasklet('later', nothing),
    ]);
    expect(pathOf(first)).toEqual(['load STOPPED']);
    expect(target.ids()).toEqual(upTo(6));

    const second = await shop.restart(first);
    expect(second.steps[0]).toMatchObject({ readCount: 4, writeCount: 4, commitCount: 2 });
    expect(second.reconciliation).toMatchObject([{ readCount: 10, writeCount: 10, balanced: true, complete: true }]);
    expect(target.ids()).toEqual(upTo(10));
    expect(target.db.prepare('SELECT count(*) FROM batchyard_checkpoint').pluck().get()).toBe(0);
  });

  test('a step that finishes its work under a stop is completed, and no later one starts', async () => {
    const first = await shop.runOnce((step) => [step.tasklet('once', shop.stopNow), step.tasklet('later', nothing)]);

    expect([first.status, ...pathOf(first)]).toEqual(['STOPPED', 'once COMPLETED']);
    expect(namesOf(await shop.restart(first))).toBe('later');
  });

  test('job code that gives up on the signal is stopped, not failed', async () => {
    const run = await shop.runOnce((step) => [
      step.tasklet('wait', ({ execution, signal }) =>
        Promise.all([sleep(600_000, null, { signal }), shop.operator.stop(execution.id)]),
      ),
    ]);
    expect([run.status, ...pathOf(run)]).toEqual(['STOPPED', 'wait STOPPED']);
  });

  test('stops at 50 random moments leave STOPPED or COMPLETED, and exact output', { timeout: 300_000 }, async () => {
    const target = scratchTarget();
    const job = shop.job((step) => [
      step
        .chunk('load', { size: 2 })
        .read(() => rowsUpTo(60))
        .process((row) => sleep(1, row))
        .write(target.writer),
      step.sql('mark', { url: target.url, run: 'INSERT INTO items VALUES (61)' }),
    ]);
    const expectWhole = () => {
      expect(target.ids()).toEqual(upTo(61));
      target.db.exec('DELETE FROM items');
    };
    const statuses = new Set();
    for (const delay of fc.sample(fc.nat(30), { seed: 15, numRuns: 50, unbiased: true })) {
      const { id } = await shop.operator.launch(job.name);
      if (delay > 3) await sleep(delay);
      await shop.operator.stop(id).catch((error) => expect(error).toMatchObject(refusal('not-running')));
      const { status } = await shop.operator.waitForEnd(id);
      statuses.add(status);
      if (status === 'COMPLETED') expectWhole();
    }
    await shop.run(job);
    expectWhole();
    statuses.delete('COMPLETED');
    expect([...statuses]).toEqual(['STOPPED']);
  });

  test('abandon closes a failed instance for good, and is refused for a completed one', async () => {
    const job = shop.job({
      parameters: z.object({ until: z.int() }),
      steps: (step) => [step.tasklet('work', (scope) => failsUntil(scope.parameters.until)(scope))],
    });
    const [failed, completed] = [await shop.run(job, { until: 9 }), await shop.run(job, { until: 0 })];

    expect(await shop.operator.abandon(failed.id)).toMatchObject({
      status: 'ABANDONED',
      exitCode: 'FAILED',
      steps: [{ status: 'FAILED' }],
    });
    await expect(shop.restart(failed)).rejects.toMatchObject(refusal('already-complete', /abandoned/));
    await expect(shop.run(job, { until: 9 })).rejects.toMatchObject(refusal('already-complete'));
    await expect(shop.operator.abandon(completed.id)).rejects.toMatchObject(refusal('already-complete'));
  });

  test('a restart passes over completed steps, unless they ask to run again from an empty state', async () => {
    const states = [];
    const note = ({ state }) => {
      states.push({ ...state });
      state.seen = true;
    };
    const first = await shop.runOnce((step) => [
      step.tasklet('once', ({ setExitCode }) => setExitCode('SHORT')).on('SHORT', 'always'),
      step.tasklet('detour', nothing),
      step.tasklet('always', note, { allowStartIfComplete: true }),
      step.tasklet('shaky', failsUntil(2)),
    ]);

    expect([namesOf(first), namesOf(await shop.restart(first))]).toEqual(['once always shaky', 'always shaky']);
    expect(states).toEqual([{}, {}]);
  });

  test('startLimit counts restarts, and the start beyond it leaves no step execution', async () => {
    const first = await shop.runOnce((step) => [step.tasklet('work', failsUntil(3), { startLimit: 2 })]);
    expect(namesOf(await shop.restart(first))).toBe('work');

    expect(await shop.restart(first)).toMatchObject({
      status: 'FAILED',
      steps: [],
      failure: { step: 'work', message: 'Step "work" has used up its startLimit of 2.' },
    });
  });

  test('a restart says when the steps have changed, and matches them by name', async () => {
    const define = (...names) =>
      shop.job({
        name: 'changing',
        steps: (step) => names.map((name) => step.tasklet(name, name === 'load' ? failsUntil(3) : nothing)),
      });
    const first = await shop.run(define('fetch', 'load', 'report'));
    expect((await shop.restart(first)).notices).toEqual([]);

    define('fetch', 'check', 'load');
    const notice = expect.stringContaining(
      'steps have changed since the last attempt: added "check"; removed "report"',
    );
    const third = await shop.restart(first);
    expect(third.notices).toEqual([notice]);
    expect(namesOf(third)).toBe('check load');
  });

  test('an iterable that changed before the checkpoint is refused, unless the operator accepts it', async () => {
    const target = scratchTarget();
    let rows = rowsUpTo(6);
    const first = await shop.runOnce((step) => [
      step
        .chunk('load', { size: 2 })
        .read(() => rows)
        .process((row, { execution }) => (row.id === 3 && execution.attempt === 1 ? raise('Not yet') : row))
        .write(target.writer),
    ]);
    rows = rows.slice(1);

    expect((await shop.restart(first)).failure).toMatchObject({ kind: 'input-changed' });
    expect(target.ids()).toEqual([1, 2]);
    expect((await shop.restart(first, { acceptChangedInput: true })).status).toBe('COMPLETED');
    expect(target.ids()).toEqual([1, 2, 4, 5, 6]);
  });

  test("a step's time limit fails it, and a job's is no failure for the flow to handle", async () => {
    const slow = async ({ signal, execution }) => {
      if (execution.attempt > 1) return;
      await aborted(signal);
      throw signal.reason;
    };
    const ofStep = await shop.runOnce((step) => [step.tasklet('slow', slow, { timeoutSeconds: 0.05 })]);
    expect(ofStep.failure).toMatchObject({
      kind: 'timed-out',
      message: 'Step "slow" ran past its time limit of 0.05 s.',
    });

    const steps = (step) => [step.tasklet('slow', slow).on('FAILED', step.end('GAVE_UP'))];
    const ofJob = await shop.runOnce({ name: 'timed', timeoutSeconds: 0.5, steps });
    expect(ofJob).toMatchObject({ status: 'FAILED', failure: { kind: 'timed-out', step: 'slow' } });
    shop.job({ name: 'timed', steps });
    expect(pathOf(await shop.restart(ofJob))).toEqual(['slow COMPLETED']);
  });
});
