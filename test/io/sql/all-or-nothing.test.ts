import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allWriters, cell, csvReader, mappedWriter, sqlWriter, z } from 'batchyard';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { expectCompleted, jobOf, onEachDatabase, range, rowsWith } from './targets.ts';

const PAYMENTS = 'CREATE TABLE t (id int PRIMARY KEY, cents int CHECK (cents > 0))';

/** A job that loads a bank's file only if its trailer has the right count and sum. */
async function bankJob(url) {
  const path = join(scratchFolder(), 'payments.csv');
  const trailerRecord = { pattern: 'T,*', schema: z.object({ kind: z.string(), count: cell.int(), sum: cell.int() }) };
  const job = await jobOf((step) => [
    step
      .chunk('load', { size: 2 })
      .read(() => csvReader(path, { schema: z.object({ id: cell.int(), cents: cell.int() }), trailerRecord }))
      .process((payment, { state }) => {
        state.sum = (state.sum ?? 0) + payment.cents;
        return payment;
      })
      .write(() => sqlWriter({ url, table: 't', publish: 'at-end' }))
      .verify(
        ({ counts, envelope: { trailer } }, { state }) =>
          counts.readCount === trailer.count && state.sum === trailer.sum,
      ),
  ]);
  const load = (lines) => {
    writeFileSync(path, `id,cents\n${lines.replaceAll(' ', '\n')}\n`);
    return job.run();
  };
  return { ...job, load };
}

onEachDatabase(({ create }) => {
  test('nothing shows until the totals, kept over restarts, match the trailer', async () => {
    const { url, ids } = await create(PAYMENTS);
    const { load } = await bankJob(url);
    expect((await load('1,10 2,20 3,30 4,-40 5,50 T,5,150')).failure.record).toMatchObject({ line: 5 });
    expect(await load('1,10 2,20 3,30 4,40 5,50 T,5,151')).toMatchObject({
      failure: { kind: 'wrong-totals', message: expect.stringMatching(/read 5, .*state .*150.*trailer .*151/) },
      reconciliation: [{ writeCount: 5, unpublished: true }],
    });
    expect(await ids()).toEqual([]);
    expectCompleted(await load('1,10 2,20 3,30 4,40 5,50 T,5,150'));
    expect(await ids()).toEqual(range(1, 5));
    expect(await ids('(SELECT piece AS id FROM batchyard_staged) s')).toEqual([]);
  });

  test('a clash that shows only at the end publishes nothing, and abandoning drops what was staged', async () => {
    const { url, ids } = await create(PAYMENTS);
    const { load, engine } = await bankJob(url);
    const staged = () => ids('(SELECT piece AS id FROM batchyard_staged) s');
    const failed = await load('1,10 2,20 3,30 1,40 T,4,100');
    expect(failed.failure.message).toMatch(/Nothing was published.*(id = 1|entry '1')/);
    expect([await ids(), await staged()]).toEqual([[], [0, 1]]);
    await engine.operator.abandon(failed.id);
    await expect.poll(staged, { timeout: 20_000 }).toEqual([]);
  });

  test('a row without its parent is found at the end', async () => {
    const { url, ids } = await create(`CREATE TABLE p (id int PRIMARY KEY);
      CREATE TABLE t (id int, cents int, FOREIGN KEY (id) REFERENCES p (id)); INSERT INTO p VALUES (1)`);
    const { load } = await bankJob(url);
    expect((await load('1,10 2,20 T,2,30')).failure.message).toMatch(/Nothing was published.*foreign key/i);
    expect(await ids()).toEqual([]);
  });

  test('parents and children are published together, and a skipped record is in neither table', async () => {
    const { url, ids } = await create(`CREATE TABLE t (id int PRIMARY KEY);
      CREATE TABLE child (id int CHECK (id <> 3), note text, FOREIGN KEY (id) REFERENCES t (id))`);
    const staged = (table) => sqlWriter({ url, table, publish: 'at-end' });
    // A chunk of these is stored in several pieces.
    const child = ({ id }) => ({ id, note: 'x'.repeat(60_000) });
    const { run } = await jobOf((step) => [
      step
        .chunk('load', { size: 12, skip: { limit: 1 } })
        .read(() => rowsWith(...range(1, 24)))
        .write(() => allWriters(staged('t'), mappedWriter(child, staged('child'))))
        .verify(async () => (await ids()).length === 0),
    ]);
    expect(expectCompleted(await run()).skipped).toMatchObject([{ content: '{"id":3}' }]);
    const kept = range(1, 24).filter((id) => id !== 3);
    expect([await ids(), await ids('child')]).toEqual([kept, kept]);
  });
});
