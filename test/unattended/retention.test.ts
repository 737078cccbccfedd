import { Readable } from 'node:stream';
import { defineJob, inputFile, z } from 'batchyard';
import { describe, expect, test } from 'vitest';
import { createRetention } from '../../engine/operate/retention.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { eventually, openSite } from './support.ts';

const ALL = { keep: 0 };

/** `load` writes 1 and 3, skips 2, logs `lines` lines, and fails at its end for the keys in `failing`. */
async function open(kind = undefined) {
  const state = { failing: new Set(['bad']), replaying: false, lines: 1, written: [] };
  const parameters = z.object({ key: z.string(), input: inputFile().optional() });
  const load = defineJob({
    name: 'load',
    parameters,
    steps: (step) => [
      step
        .chunk('rows', { skip: { limit: 5 } })
        .read(() => [1, 2, 3])
        .process((n) => (n === 2 && !state.replaying ? Promise.reject(new Error('two')) : n))
        .writeChunk((items) => {
          if (state.failing.has('writer')) throw new TypeError('broken');
          state.written.push(...items);
        }),
      step.tasklet('end', ({ parameters, log }) => {
        for (let line = 0; line < state.lines; line++) log.info('line');
        if (state.failing.has(parameters.key)) throw new Error('no');
      }),
    ],
  });
  const parent = defineJob({
    name: 'parent',
    steps: (step) => [
      step.job('child', load, { parameters: () => ({ key: 'child' }) }),
      step.tasklet('end', () => (state.failing.has('parent') ? Promise.reject(new Error('no')) : undefined)),
    ],
  });
  const site = await openSite([load, parent], kind);
  const retention = createRetention(site, {});
  return {
    ...site,
    state,
    prune: async (rules, plan = false) => (await retention.prune({ rules, plan })).removed,
    left: async () => (await site.explorer.executions()).items.map(({ id }) => id).reverse(),
  };
}

describe.each(repositoryKinds)('on %s', (kind) => {
  test('a plan counts what is then removed, and a failed run keeps all that it has', async () => {
    const { state, prune, explorer, ...site } = await open(kind);
    state.lines = 1500;
    const old = await site.run('load', { key: 'old' });
    state.lines = 1;
    const [bad, recent] = [await site.run('load', { key: 'bad' }), await site.run('load', { key: 'recent' })];
    const rules = { logs: { keep: 1 }, samples: { keep: 1 }, skipped: { keep: 1 } };
    const lines = await site.repository.db.logLine.count({ where: { executionId: old.id } });
    expect(lines).toBeGreaterThan(1000);
    const counted = await prune(rules, true);
    expect(counted).toMatchObject({ logs: lines, skipped: 1 });
    expect(counted.samples).toBeGreaterThan(0);
    expect(await prune(rules)).toEqual(counted);
    expect(await prune(rules)).toEqual({ logs: 0, samples: 0, skipped: 0 });

    const held = async ({ id, steps }) =>
      [
        (await explorer.logs(id)).items,
        (await explorer.skipped(id)).items,
        (await explorer.step(id, steps[0].id)).samples,
      ].map((items) => items.length > 0);
    expect(await Promise.all([old, bad, recent].map(held))).toEqual([
      [false, false, false],
      [true, true, true],
      [true, true, true],
    ]);
    expect((await explorer.execution(old.id)).notices).toContain('Retention has removed its log.');

    expect(await prune({ executions: { days: 1 } })).toEqual({ executions: 0 });
    expect(await prune({ executions: { days: 0 } })).toEqual({ executions: 2 });
    expect(await site.left()).toEqual([bad.id]);
    state.failing.clear();
    state.written = [];
    expect(await site.run('load', { key: 'bad' })).toMatchObject({ status: 'COMPLETED', attempt: 2 });
    expect(state.written).toEqual([]);
  });

  test('a completed instance never runs twice, though its executions are gone', async () => {
    const { prune, operator, ...site } = await open(kind);
    await site.run('load', { key: 'a' });
    await site.run('load', { key: 'bad' });
    site.state.failing.clear();
    await site.run('load', { key: 'bad' }, true);
    await prune({ executions: ALL });
    for (const key of ['a', 'bad']) {
      await expect(site.run('load', { key })).rejects.toMatchObject({ body: { code: 'already-complete' } });
      expect(await operator.planLaunch('load', { parameters: { key } })).toEqual({
        outcome: 'already-complete',
        executionId: null,
      });
    }
    expect((await site.run('load', { key: 'a' }, true)).status).toBe('COMPLETED');
    expect((await site.explorer.instances('load')).items[0].run).toBe(2);
  });
});

test("an open parent keeps its child, and an open replay its source's records", async () => {
  const { state, prune, operator, ...site } = await open();
  state.failing.add('parent');
  await site.run('parent');
  const source = await site.run('load', { key: 'source' });
  const [record] = (await site.explorer.skipped(source.id)).items;
  state.replaying = true;
  state.failing.add('writer');
  const replay = await operator.waitForEnd((await operator.replay(source.id, { ids: [record.id] })).id);
  expect(replay.status).toBe('FAILED');
  expect(await prune({ skipped: ALL, executions: ALL })).toEqual({ skipped: 0, executions: 0 });

  state.failing.clear();
  state.written = [];
  await operator.waitForEnd((await operator.restart(replay.id)).id);
  expect((await site.run('parent')).status).toBe('COMPLETED');
  expect(state.written).toEqual([2]);
  await prune({ executions: ALL });
  expect(await site.left()).toEqual([]);
  expect((await site.explorer.jobs()).items).toHaveLength(2);
});

test('uploads stay while a restart or a schedule needs them', async () => {
  const { prune, uploads, ...site } = await open();
  const save = async (name: string) => (await uploads.save(name, Readable.from([Buffer.from('x')]))).path;
  await site.run('load', { key: 'bad', input: await save('failed.csv') });
  await site.run('load', { key: 'good', input: await save('done.csv') });
  const input = (await save('for 2030.csv')).replace('2030', '{{year}}');
  await site.schedules.add('load', { name: 'it', cron: '@yearly', parameters: { key: '{{year}}', input } });
  expect(await prune({ uploads: { days: 1 } })).toEqual({ uploads: 0 });
  expect(await prune({ uploads: ALL }, true)).toEqual({ uploads: 1 });
  expect(await prune({ uploads: ALL })).toEqual({ uploads: 1 });
  expect((await uploads.list()).items.map(({ name }) => name).sort()).toEqual(['failed.csv', 'for 2030.csv']);
});

test('a server removes nothing unless its config asks, and then says so in the audit trail', async () => {
  const site = await open();
  await site.run('load', { key: 'a' });
  const plain = site.start();
  await expect(plain.retention.prune({ plan: false })).rejects.toThrow('everything is kept');
  await plain.stop();
  expect(await site.left()).toEqual([1]);

  const { db } = site.repository;
  const alert = { kind: 'failed', job: 'load', path: '/', message: 'm' };
  await db.alert.createMany({
    data: [new Date(0), new Date(Date.now() + 1000)].map((at, n) => ({ ...alert, at, key: `${n}` })),
  });
  site.start({ retention: { executions: ALL, alerts: { days: 0 }, firings: { days: 0 } } });
  await eventually(async () => {
    expect(await db.auditEntry.findMany()).toMatchObject([
      { action: 'prune', detail: 'removed executions: 1, firings: 0, alerts: 1' },
    ]);
  });
});
