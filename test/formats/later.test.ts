import { defineJob, FatalError, sqlWriter } from 'batchyard';
import { openTestEngine } from 'batchyard/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Guest } from '../../engine/host/remote/guest.ts';
import { expectCompleted, range, rowsWith, sqlite } from '../io/sql/targets.ts';
import { freshRepositoryUrl, repositoryKinds } from '../support/repositories.ts';

/** A run of the ids from 1 to 8 that has failed after 2. It will skip 4, and fail once more at 7. */
async function failedRun(kind) {
  const target = await sqlite.create('CREATE TABLE t (id int CHECK (id <> 4))');
  const faults = new Set([3, 7]);
  const job = defineJob({
    name: 'load',
    steps: (step) => [
      step
        .chunk('load', { size: 2, skip: { limit: 1 } })
        .read(() => rowsWith(...range(1, 8)))
        .process((row) => {
          if (faults.delete(row.id)) throw new FatalError('Not yet.');
          return row;
        })
        .write(() => sqlWriter({ url: target.url, table: 't' })),
    ],
  });
  const engine = await openTestEngine([job], { databaseUrl: await freshRepositoryUrl(kind) });
  onTestFinished(() => engine.close());
  await engine.run(job);
  return { ...target, run: () => engine.run(job) };
}

describe.each(repositoryKinds)('a repository in %s', (kind) => {
  test('counts commits beyond 32 bits, as a change feed comes to need', async () => {
    const { sql, ids, run } = await failedRun(kind);
    await sql(`UPDATE batchyard_checkpoint SET seq = ${2 ** 31}`);
    expect(await run()).toMatchObject({ failure: { message: 'Not yet.' }, skipped: [{ content: '{"id":4}' }] });
    expectCompleted(await run());
    expect(await ids()).toEqual([1, 2, 3, 5, 6, 7, 8]);
  });
});

test("a newer release's checkpoint in the target is refused, and left as it is", async () => {
  const { sql, ids, column, run } = await failedRun('sqlite');
  await sql(`UPDATE batchyard_checkpoint SET seq = 2, state = '2' || substr(state, 2)`);
  const before = await column('SELECT state FROM batchyard_checkpoint');
  expect((await run()).failure.message).toMatch(/^A newer release of Batchyard wrote this step's checkpoint/);
  expect([await ids(), await column('SELECT state FROM batchyard_checkpoint')]).toEqual([[1, 2], before]);
});

test('a worker refuses a task from another release, before it looks at anything else', async () => {
  const refusal = { body: { code: 'conflict', message: expect.stringContaining('and the step 99.0.0') } };
  await expect(Guest.receive(undefined, { release: '99.0.0' })).rejects.toMatchObject(refusal);
});
