import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { csvWriter } from '../../engine/index.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { ALL, ordersJob } from './orders.ts';

/** Replays orders 2, 4, 6, 8 and 10. The first chunk skips 2 again and writes 4, and the second breaks down. */
async function brokenReplay(kind, options) {
  const orders = await ordersJob(kind, options);
  const first = await orders.run('orders');
  Object.assign(orders.trouble, { refuses: (id) => id === 2, breaksOn: 8 });
  const replay = await orders.replayGroup(first);
  expect([replay.status, await orders.free(first)]).toEqual(['FAILED', []]);
  orders.mend();
  return { ...orders, first, replay };
}

describe.each(repositoryKinds)('abandoning a replay on %s', (kind) => {
  it('frees the records that it had not committed', async () => {
    const { operator, first, replay, free, group, replayGroup, loaded } = await brokenReplay(kind);
    await operator.abandon(replay.id);
    expect(await free(first)).toEqual([6, 8, 10]);
    expect(await group(first)).toMatchObject({ replayedCount: 2, obstacle: null });
    for (const run of [first, replay]) await replayGroup(run);
    expect(loaded()).toEqual(ALL);
  });

  it('frees those in a file that it never published', async () => {
    const write = (folder) => csvWriter(join(folder, 'out.csv'));
    const { operator, first, replay, free, replayGroup, folder } = await brokenReplay(kind, { write });
    await operator.abandon(replay.id);
    expect(await free(first)).toEqual([4, 6, 8, 10]);
    for (const run of [first, replay]) await replayGroup(run);
    const files = readdirSync(folder).filter((name) => name.endsWith('.csv'));
    const ids = files.flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/^\d+/gm).map(Number));
    expect(ids.sort((a, b) => a - b)).toEqual(ALL);
  });

  it('frees none if its writer may have delivered more than it recorded', async () => {
    const { operator, first, replay, free } = await brokenReplay(kind, { write: () => ({ write: () => {} }) });
    await operator.abandon(replay.id);
    expect(await free(first)).toEqual([]);
  });

  it('frees none while its counters are provisional', async () => {
    const { operator, repository, first, replay, free } = await brokenReplay(kind);
    await repository.db.stepExecution.updateMany({ where: { executionId: replay.id }, data: { provisional: true } });
    await operator.abandon(replay.id);
    expect(await free(first)).toEqual([]);
  });
});
