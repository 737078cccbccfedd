import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DataError } from '../../engine/index.ts';
import { pacer } from '../../engine/run/chunk/pace.ts';
import { rig, rowsUpTo, upTo } from './support.ts';

const jobWith = (options, process, rows = rowsUpTo(40)) =>
  rig(({ target }) => ({
    steps: (step) => [
      step
        .chunk('load', { size: 10, ...options })
        .read(() => rows)
        .process(process)
        .write(target.writer),
    ],
  }));
const inOrder = (job) => job.target.db.prepare('SELECT id FROM target ORDER BY rowid').pluck().all();

test('calls overlap up to the limit, keep their order, and resume where a chunk failed', async () => {
  const calls = { now: 0, most: 0, broken: true };
  const job = await jobWith({ concurrency: 4 }, async (row) => {
    calls.most = Math.max(calls.most, ++calls.now);
    for (let turn = row.id % 5; turn < 5; turn++) await nextTurn();
    calls.now--;
    if (calls.broken && row.id === 15) throw new Error('Not yet');
    return row;
  });
  expect((await job.run()).steps).toMatchObject([{ status: 'FAILED', writeCount: 10 }]);
  calls.broken = false;
  await job.run();
  expect(inOrder(job)).toEqual(upTo(40));
  expect(calls.most).toBe(4);
});

test('a rate limit lets no burst follow a pause', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const stop = new AbortController();
  const pace = pacer(0.001, stop.signal);
  vi.advanceTimersByTime(10_000_000);
  await pace();
  const second = pace();
  stop.abort();
  await expect(second).rejects.toThrow('aborted');
});

test('a stop does not wait for the rate limit', async () => {
  let calls = 0;
  const job = await jobWith({ concurrency: 5, callsPerSecond: 0.001 }, async (row) => ++calls && row);
  const started = await job.operator.launch('job');
  await expect.poll(() => calls).toBe(1);
  await job.operator.stop(started.id);
  expect(await job.result(started)).toMatchObject({ status: 'STOPPED', steps: [{ writeCount: 0 }] });
  expect(calls).toBe(1);
});

test('with threads, filters and skips count as they do without', async () => {
  class Odd extends Error {}
  const process = (row) => {
    if (row.id % 10 === 3) throw row.id === 3 ? new DataError('Bad') : new Odd('Odd');
    return row.id % 10 === 0 ? null : row;
  };
  const skip = { limit: 4, on: [Odd, DataError] };
  const [plain, threaded] = [await jobWith({ skip }, process), await jobWith({ skip, threads: 2 }, process)];
  for (const job of [plain, threaded])
    expect((await job.run()).steps).toMatchObject([
      { status: 'COMPLETED', filterCount: 4, processSkipCount: 4, writeCount: 32 },
    ]);
  expect(inOrder(threaded)).toEqual(inOrder(plain));
});

const threadedJob = (process, write, options = {}) =>
  rig(() => ({
    steps: (step) => [
      step
        .chunk('load', { size: 10, threads: 2, ...options })
        .read(() => upTo(60))
        .process(process)
        .writeChunk(write),
    ],
  }));

test.each([
  ['a plain processor takes the next chunk before this one is written', (id) => id, [10, 30, 40, 50, 60, 60]],
  ['a processor that gives promises waits for earlier chunks', (id) => Promise.resolve(id), [10, 20, 30, 40, 50, 60]],
])('with threads, %s', async (_name, process, expected) => {
  const [processed, processedAtWrite, written] = [[], [], []];
  const job = await threadedJob(
    (id) => processed.push(id) && process(id),
    async (ids) => {
      await nextTurn();
      processedAtWrite.push(processed.length);
      written.push(...ids);
    },
  );
  await job.run();
  expect(processedAtWrite).toEqual(expected);
  expect([processed.sort((a, b) => a - b), written]).toEqual([upTo(60), upTo(60)]);
});

test('with threads, a processor sees what the writer made of the state, though it had begun early', async () => {
  const written = [];
  const job = await threadedJob(
    (id, { state }) => id * (state.sign ?? 1),
    (ids, { state }) => {
      written.push(...ids);
      if (ids.includes(30)) state.sign = -1;
    },
  );
  await job.run();
  expect(written).toEqual([...upTo(30), ...upTo(60, 31).map((id) => -id)]);
});

class Money {}

test.each([
  [
    'An item cannot cross to another thread or process, because item.price is an instance of Money',
    (row) => row,
    [{ price: new Money() }],
  ],
  [
    "A processor's result cannot cross to another thread or process, because item.run is a function",
    () => ({ run() {} }),
    undefined,
  ],
  ['A processor changed state.sum on a thread', (row, { state }) => Object.assign(state, { sum: 1 }) && row, undefined],
])('with threads: %s', async (message, process, rows) => {
  const job = await jobWith({ threads: 2, skip: { limit: 100 } }, process, rows);
  expect((await job.run()).failure.message).toContain(message);
  expect(job.target.ids()).toEqual([]);
});

test('bytes reach a thread as a Buffer', async () => {
  const job = await jobWith({ threads: 2 }, ({ bytes }) => ({ id: bytes.toString() }), [{ bytes: Buffer.from('42') }]);
  await job.run();
  expect(job.target.ids()).toEqual([42]);
});
