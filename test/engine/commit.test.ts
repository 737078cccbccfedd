import { expect, test } from 'vitest';
import { sqlWriter, TransientError } from '../../engine/index.ts';
import { raise, rowsUpTo, scratchTarget, sharedWorkshop, upTo } from './workshop.ts';

const shop = sharedWorkshop();

test.each([
  ['a table', { table: 'items' }],
  ["the job's own statements", { write: (rows, tx) => tx.insert('items', rows) }],
])('a commit whose answer was lost is not made again, with %s', async (_name, options) => {
  const target = scratchTarget();
  const losingAnAnswer = () => {
    const writer = sqlWriter({ url: target.url, ...options });
    const transaction = writer.database.transaction.bind(writer.database);
    let commits = 0;
    writer.database.transaction = async (seq, work) => {
      await transaction(seq, work);
      if (++commits === 2) throw new TransientError('The connection was lost', { retryAfterSeconds: 0 });
    };
    return writer;
  };
  const run = await shop.runOnce((step) => [
    step
      .chunk('load', { size: 10 })
      .read(() => rowsUpTo(30))
      .write(losingAnAnswer),
  ]);

  expect(run.steps).toMatchObject([{ status: 'COMPLETED', writeCount: 30, commitCount: 3, rollbackCount: 0 }]);
  expect(target.ids()).toEqual(upTo(30));
});

test('a chunk that is written again while later ones are on their way keeps its own state', async () => {
  const target = scratchTarget();
  const failingInFlight = ({ execution }) => {
    const writer = target.writer();
    return {
      database: writer.database,
      open: (position, session) => writer.open(position, session),
      chunksInFlight: 4,
      commit: () => raise(new TransientError('Busy', { retryAfterSeconds: 0 })),
      write: (rows, call) => (execution.attempt === 1 && rows[0].id > 10 ? raise('Full') : writer.write(rows, call)),
    };
  };
  const job = shop.job((step) => [
    step
      .chunk('load', { size: 10 })
      .read(() => rowsUpTo(30))
      .process((row, { context }) => Object.assign(context, { seen: (context.seen ?? 0) + 1 }) && row)
      .write(failingInFlight),
  ]);

  expect(await shop.run(job)).toMatchObject({ status: 'FAILED', steps: [{ writeCount: 10 }] });
  expect(await shop.run(job)).toMatchObject({ status: 'COMPLETED', context: { seen: 30 } });
});

test('a power cut loses nothing that the repository takes for written', async () => {
  const disk = { cached: [], synced: 0, willFail: true };
  const file = () => ({
    open: (length = 0) => {
      if (length > disk.cached.length) raise('The file is shorter than its checkpoint');
      disk.cached.length = length;
    },
    write: (ids) => {
      if (ids[0] > 20 && disk.willFail) raise('Power cut');
      disk.cached.push(...ids);
    },
    position: () => disk.cached.length,
    rewind: (length) => void disk.cached.splice(length),
    sync: () => {
      disk.synced = disk.cached.length;
    },
  });
  const job = shop.job((step) => [
    step
      .chunk('export', { size: 10 })
      .read(() => upTo(30))
      .write(file),
  ]);

  expect((await shop.run(job)).steps).toMatchObject([{ status: 'FAILED', writeCount: 20 }]);
  Object.assign(disk, { cached: disk.cached.slice(0, disk.synced), willFail: false });
  expect((await shop.run(job)).status).toBe('COMPLETED');
  expect(disk.cached.slice(0, disk.synced)).toEqual(upTo(30));
});
