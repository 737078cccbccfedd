import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cell, csvReader, z } from '../../engine/index.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { ALL, ordersJob, refusal } from './orders.ts';

describe.each(repositoryKinds)('a replay on %s', (kind) => {
  it('feeds a corrected record, with its types, through the processor and the writer', async () => {
    const { run, operator, result, trouble, target } = await ordersJob(kind);
    trouble.refuses = (id, order) => typeof order.id !== 'bigint' || (id === 2 && order.cents === 100);
    const first = await run('orders');
    const [{ id }] = first.skipped;
    const corrected = await operator.correctSkipped(first.id, id, { id: '2', cents: 250 });
    expect(corrected).toMatchObject({ corrected: true, record: { cents: 250 }, content: first.skipped[0].content });

    const replay = await result(await operator.replay(first.id, { ids: [id] }));
    expect(replay).toMatchObject({
      status: 'COMPLETED',
      replayOfId: first.id,
      steps: [{ readCount: 1, writeCount: 1 }],
    });
    expect(target.prepare('SELECT cents FROM orders WHERE id = 2').all()).toEqual([{ cents: 250 }]);
    expect(await result(first)).toMatchObject({
      skipped: [{ replay: { executionId: replay.id, status: 'COMPLETED' } }],
      reconciliation: [{ readCount: 10, writeCount: 9, replayedCount: 1 }],
    });
    await expect(operator.correctSkipped(first.id, id, { id: '2' })).rejects.toMatchObject(refusal('conflict'));
  });

  it('parses a corrected line of a file as the reader would', async () => {
    const schema = z.object({ id: cell.bigint(), cents: cell.int() });
    const orders = await ordersJob(kind, { read: (folder) => csvReader(join(folder, 'in.csv'), { schema }) });
    writeFileSync(join(orders.folder, 'in.csv'), 'id,cents\n1,100\n3,n/a\n');
    const first = await orders.run('orders');
    const [{ id, record }] = first.skipped;
    await orders.operator.correctSkipped(first.id, id, { ...record, cents: '300' });
    expect((await orders.replayGroup(first)).status).toBe('COMPLETED');
    expect(orders.target.prepare('SELECT sum(cents) FROM orders').pluck().get()).toBe(400);
  });

  it('takes each record once, however many requests race for it', async () => {
    const { run, operator, explorer, result, mend, loaded, group } = await ordersJob(kind);
    const first = await run('orders');
    mend();
    const ids = first.skipped.map(({ id }) => id);
    const whole = { groupId: first.skipped[0].groupId };
    const requests = [
      { ids: ids.slice(0, 2) },
      { ids: [ids[2], ids[1]] },
      { ids: ids.slice(0, 2) },
      whole,
      whole,
      whole,
    ];
    const outcomes = await Promise.allSettled(
      requests.map(async (request) => result(await operator.replay(first.id, request))),
    );

    expect(loaded()).toEqual(ALL);
    const refused = outcomes.filter(({ status }) => status === 'rejected');
    for (const { reason } of refused) expect(reason).toMatchObject(refusal('conflict'));
    expect((await explorer.executions()).items).toHaveLength(1 + requests.length - refused.length);
    expect(await group(first)).toMatchObject({
      count: 5,
      replayedCount: 5,
      obstacle: expect.stringMatching(/replayed/),
    });
  });

  it('skips a record that is still bad, which can then be replayed again', async () => {
    const { run, replayGroup, trouble, mend, loaded } = await ordersJob(kind);
    const first = await run('orders');
    trouble.refuses = (id) => id === 4;
    const second = await replayGroup(first);
    expect(second.skipped).toMatchObject([{ record: { id: '4' } }]);
    mend();
    await replayGroup(second);
    expect(loaded()).toEqual(ALL);
  });

  it('resumes after a failure like any other run', async () => {
    const { run, replayGroup, restart, trouble, mend, loaded } = await ordersJob(kind);
    const first = await run('orders');
    Object.assign(mend(), { breaksOn: 8 });
    const failed = await replayGroup(first);
    expect(failed.status).toBe('FAILED');
    trouble.breaksOn = 0;
    await restart(failed);
    expect(loaded()).toEqual(ALL);
  });

  it('is refused for records that the execution does not have', async () => {
    const { run, operator, explorer } = await ordersJob(kind);
    const [first, second] = [await run('orders'), await run('orders')];
    const [{ id, groupId }] = first.skipped;
    for (const request of [{ ids: [id] }, { groupId }, { ids: [second.skipped[0].id, 2 ** 40] }]) {
      await expect(operator.replay(second.id, request)).rejects.toMatchObject(refusal('not-found'));
    }
    await expect(operator.correctSkipped(second.id, id, {})).rejects.toMatchObject(refusal('not-found'));
    const unsavable = JSON.parse('{ "__proto__": 1 }');
    await expect(operator.correctSkipped(first.id, id, unsavable)).rejects.toMatchObject(refusal('invalid-request'));
    expect((await explorer.executions()).items).toHaveLength(2);
  });

  it('is refused while the execution runs', async () => {
    const { operator, result, trouble } = await ordersJob(kind);
    let proceed = () => {};
    const held = new Promise((resolve) => {
      proceed = resolve;
    });
    trouble.before = () => held;
    const running = await operator.launch('orders');
    await expect(operator.replay(running.id, { groupId: 1 })).rejects.toThrow('still running');
    proceed();
    await result(running);
  });

  it('and a start from the top never both deliver a record unasked', async () => {
    const { run, operator, result, replayGroup, trouble, group } = await ordersJob(kind);
    trouble.refuses = () => true;
    const first = await run('orders');
    Object.assign(trouble, { refuses: (id) => id === 1, breaksOn: 5 });
    const failed = await replayGroup(first);
    await expect(operator.startOver(first.id)).rejects.toMatchObject(refusal('needs-confirmation'));
    await expect(operator.startOver(first.id, { acceptDuplicates: true })).rejects.toThrow(
      `Execution ${failed.id} replays`,
    );

    await operator.abandon(failed.id);
    await result(await operator.startOver(first.id, { acceptDuplicates: true }));
    for (const earlier of [first, failed]) {
      await expect(replayGroup(earlier)).rejects.toThrow('started the instance over');
      expect((await group(earlier)).obstacle).toMatch('started the instance over');
    }
  });
});
