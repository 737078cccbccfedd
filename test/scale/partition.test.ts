import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { csvReader, DataError, defineJob, globReader, sqlReader, sqlWriter, z } from '../../engine/index.ts';
import { openRepository } from '../../engine/repository/repository.ts';
import { freshPostgres, hasPostgres } from '../support/postgres.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { failOn, gate, readRange, rig, tens, upTo } from './support.ts';

/** Three partitions of ten records. `check` may throw for a record. */
function tensJob(check = (_id) => {}, options = {}, kind = 'sqlite') {
  return rig(
    ({ target }) => ({
      steps: (step) => [
        step
          .chunk('load', { size: 2, partition: { by: tens }, ...options })
          .read(readRange)
          .process(async (row, { state }) => {
            await check(row.id);
            state.sum = (state.sum ?? 0) + row.id;
            return row;
          })
          .write(target.writer)
          .reducePartitions((results, { context }) => {
            context.sums = results.map(({ state }) => state.sum);
          }),
      ],
    }),
    kind,
  );
}

describe.each(repositoryKinds)('partitions on %s', (kind) => {
  test('one failure cancels no other, and a restart resumes only that partition', async () => {
    const bad = new Set([15]);
    const job = await tensJob(failOn(bad), {}, kind);
    const first = await job.run();
    expect(first.failure).toMatchObject({ step: 'load', partition: 'partition1', record: { number: 5 } });
    expect(first.failure.message).toBe('In partition1: Record 15 is bad');
    expect(first.steps).toMatchObject([{ writeCount: 24, partitionCount: 3, guarantee: 'exactly-once' }]);

    bad.clear();
    const second = await job.run();
    expect(await job.partitionsOf(second)).toMatchObject([{ name: 'load:partition1', writeCount: 6 }]);
    expect(job.target.ids()).toEqual(upTo(30));
    expect(second.reconciliation).toMatchObject([{ readCount: 30, writeCount: 30, balanced: true, complete: true }]);
    expect((await job.explorer.step(second.id, second.steps[0].id)).context).toEqual({ sums: [55, 155, 255] });
  });

  test('partitions together commit no skip beyond the limit, and one that the operator ordered is free', async () => {
    const bad = new Set([1, 11, 21, 22, 23]);
    const job = await tensJob(failOn(bad, DataError), { size: 1, skip: { limit: 1 } }, kind);
    const first = await job.run();
    expect(first).toMatchObject({ failure: { kind: 'skip-limit' }, steps: [{ processSkipCount: 1 }] });
    expect(first.skipped).toHaveLength(1);
    expect(bad).toContain(JSON.parse(first.failure.record.content).id);
    const second = await job.restart(first, { skipFailedRecord: true });
    expect(second).toMatchObject({ failure: { kind: 'skip-limit' }, steps: [{ processSkipCount: 2 }] });
    expect((await job.restart(second, { skipFailedRecord: true })).status).toBe('COMPLETED');
    expect(job.target.ids()).toEqual(upTo(30).filter((id) => !bad.has(id)));
  });

  test("skipped records are the step's, and replay through their partition", async () => {
    const bad = new Set([3, 25]);
    const job = await tensJob(failOn(bad, DataError), { skip: { limit: 2 } }, kind);
    const run = await job.run();
    expect(run).toMatchObject({ status: 'COMPLETED', steps: [{ processSkipCount: 2 }] });
    bad.clear();
    await expect(job.operator.replay(run.id, { ids: run.skipped.map(({ id }) => id) })).rejects.toThrow(
      'one partition',
    );
    for (const { id } of run.skipped) await job.result(await job.operator.replay(run.id, { ids: [id] }));
    expect(job.target.ids()).toEqual(upTo(30));
  });
});

test.skipIf(!hasPostgres)("a partition takes over the last one's connection, and nothing of its session", async () => {
  const url = await freshPostgres();
  const sessions = [];
  const write = async (_items, tx) => {
    await tx.execute('CREATE TEMPORARY TABLE own (id int)');
    const [{ pid, zone }] = await tx.query("SELECT pg_backend_pid() AS pid, current_setting('TimeZone') AS zone");
    await tx.execute("SET TimeZone = 'Pacific/Chatham'");
    sessions.push(`${pid} ${zone}`);
  };
  const job = await rig(() => ({
    steps: (step) => [
      step
        .chunk('load', { partition: { by: tens, atOnce: 1 } })
        .read(readRange)
        .write(() => sqlWriter({ url, write })),
    ],
  }));
  expect((await job.run()).status).toBe('COMPLETED');
  expect(sessions).toEqual(Array(3).fill(sessions[0]));
});

test("a step's time left is no less than its slowest partition's", async () => {
  const { open, opened } = gate();
  const job = await tensJob((id) => (id === 25 ? opened : undefined));
  const { id } = await job.operator.launch('job');
  const repository = await openRepository(job.databaseUrl);
  onTestFinished(() => repository.close());
  const withStraggler = async () => {
    await repository.db.stepExecution.updateMany({ where: { name: 'load:partition2' }, data: { secondsLeft: 9000 } });
    return (await job.explorer.execution(id)).steps[0]?.secondsLeft;
  };
  await expect.poll(withStraggler, { timeout: 30_000 }).toBe(9000);
  open();
  await job.operator.waitForEnd(id);
});

test('a planner that failed is asked again, and one that answered never is', async () => {
  let asked = 0;
  const by = () => {
    if (++asked === 1) throw new Error('The catalogue is away');
    return asked === 2 ? tens() : [];
  };
  const bad = new Set([30]);
  const job = await tensJob(failOn(bad), { partition: { by } });
  expect((await job.run()).failure.message).toBe('The catalogue is away');
  expect(await job.partitionsOf(await job.run())).toHaveLength(3);
  bad.clear();
  expect((await job.run()).status).toBe('COMPLETED');
  expect(job.target.ids()).toEqual(upTo(30));
});

test('a file that appears between attempts joins no plan', async () => {
  const bad = new Set([4]);
  const job = await rig(({ folder, target }) => ({
    steps: (step) => [
      step
        .chunk('load', { size: 1, partition: 2 })
        .read(() => globReader(join(folder, '*.csv'), (path) => csvReader(path)))
        .process((row) => failOn(bad)(Number(row.id)) ?? row)
        .write(target.writer),
    ],
  }));
  writeFileSync(join(job.folder, 'b.csv'), 'id\n1\n2\n');
  writeFileSync(join(job.folder, 'c.csv'), 'id\n3\n4\n');
  expect((await job.run()).status).toBe('FAILED');
  writeFileSync(join(job.folder, 'a.csv'), 'id\n9\n');
  bad.clear();
  expect(await job.partitionsOf(await job.run())).toMatchObject([{ status: 'COMPLETED', readCount: 1 }]);
  expect(job.target.ids()).toEqual(upTo(4));
});

test('one file divides by bytes, also where its cells hold line breaks', async () => {
  const job = await rig(({ folder, target }) => ({
    steps: (step) => [
      step
        .chunk('load', { partition: { count: 7, atOnce: 2 } })
        .read(() => csvReader(join(folder, 'in.csv')))
        .process(({ id }) => ({ id }))
        .write(target.writer),
    ],
  }));
  writeFileSync(
    join(job.folder, 'in.csv'),
    `id,note\n${upTo(5000)
      .map((id) => `${id},"a\n0,""b""\n0,c"\n`)
      .join('')}`,
  );
  expect((await job.run()).steps).toMatchObject([{ status: 'COMPLETED', partitionCount: 7, progress: 1 }]);
  expect(job.target.ids()).toEqual(upTo(5000));
});

test('a table divides by a text key under its own collation', async () => {
  const job = await rig(({ target }) => ({
    steps: (step) => [
      step
        .chunk('load', { partition: 3 })
        .read(() => sqlReader({ url: target.url, table: 'source', key: 'code' }))
        .process(({ id }) => ({ id }))
        .write(target.writer),
    ],
  }));
  job.target.db.exec(`CREATE TABLE source (code TEXT COLLATE NOCASE PRIMARY KEY NOT NULL, id INTEGER);
    INSERT INTO source VALUES ('a1', 1), ('B2', 2), ('c3', 3), ('D4', 4)`);
  expect((await job.run()).failure).toBeNull();
  expect(job.target.ids()).toEqual(upTo(4));
});

test('no more run at once than asked, and a stop leaves the others unstarted', async () => {
  const [reached, held] = [gate(), gate()];
  const job = await tensJob(
    async (id) => {
      if (id !== 13) return;
      reached.open();
      await held.opened;
    },
    { partition: { by: tens, atOnce: 1 } },
  );
  const started = await job.operator.launch('job');
  await reached.opened;
  await job.operator.stop(started.id);
  await expect
    .poll(async () => (await job.explorer.execution(started.id)).steps[0].writeCount, { timeout: 30_000 })
    .toBe(12);
  held.open();
  const stopped = await job.result(started);
  expect((await job.partitionsOf(stopped)).map(({ status }) => status)).toEqual(['COMPLETED', 'STOPPED']);
  expect((await job.restart(stopped)).status).toBe('COMPLETED');
  expect(job.target.ids()).toEqual(upTo(30));
});

test('the record that failed a partition can be skipped, and only that one', async () => {
  const job = await tensJob(failOn(new Set([15, 25]), DataError));
  const second = await job.restart(await job.run(), { skipFailedRecord: true });
  expect(second.failure.partition).toBe('partition2');
  expect((await job.restart(second, { skipFailedRecord: true })).status).toBe('COMPLETED');
  expect(job.target.ids()).toEqual(upTo(30).filter((id) => id !== 15 && id !== 25));
});

test('a step goes on as it began when its options change between attempts', async () => {
  for (const partitions of [
    [undefined, 3],
    [3, undefined],
  ]) {
    const bad = new Set([2500]);
    let options = {};
    const job = await rig(({ folder, target }) => {
      options = { size: 100, partition: partitions[0] };
      const load = (step) => step.chunk('load', options).read(() => csvReader(join(folder, 'in.csv')));
      return {
        steps: (step) => [
          load(step)
            .process((row) => failOn(bad)(Number(row.id)) ?? row)
            .write(target.writer),
        ],
      };
    });
    writeFileSync(join(job.folder, 'in.csv'), `id\n${upTo(3000).join('\n')}\n`);
    expect((await job.run()).status).toBe('FAILED');
    bad.clear();
    options.partition = partitions[1];
    expect((await job.run()).status).toBe('COMPLETED');
    expect(job.target.ids()).toEqual(upTo(3000));
  }
});

test('a partition may read the context, but not change it', async () => {
  const job = await rig(({ target }) => ({
    context: z.object({ total: z.number().default(0) }),
    steps: (step) => [
      step
        .chunk('load', { partition: { by: tens } })
        .read(readRange)
        .process((row, { context }) => {
          context.total += row.id;
          return row;
        })
        .write(target.writer),
    ],
  }));
  expect((await job.run()).failure.message).toContain('A partition changed context.total');
  expect(job.target.ids()).toEqual([]);
});

test('a preview shows the first partition', async () => {
  const { records } = await (await tensJob()).operator.preview('job', { limit: 2 });
  expect(records.map(({ after }) => after)).toEqual([[{ id: 1 }], [{ id: 2 }]]);
});

test('a reader that cannot divide its input says what to do', async () => {
  const job = await rig(({ target }) => ({
    steps: (step) => [
      step
        .chunk('load', { partition: 2 })
        .read(() => [])
        .write(target.writer),
    ],
  }));
  expect((await job.run()).failure.message).toContain('partition: { by');
});

test.each([
  [{ partition: {} }, (step) => step, 'either a count or a `by`'],
  [{ partition: 2 }, (step) => step.verify(() => true), 'Check the totals in .reducePartitions'],
  [{}, (step) => step.reducePartitions(() => {}), 'option `partition`'],
  [{ threads: 2 }, (step) => step, 'the step has neither'],
])('%j is refused as the job loads', (options, finish, message) => {
  const steps = (step) => [
    finish(
      step
        .chunk('load', options)
        .read(() => [])
        .writeChunk(() => {}),
    ),
  ];
  expect(() => defineJob({ name: 'job', steps })).toThrow(message);
});
