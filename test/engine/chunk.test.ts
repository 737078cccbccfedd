import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DataError, FatalError, z } from '../../engine/index.ts';
import { aborted, nothing, raise, rowsUpTo, scratchTarget, sharedWorkshop, upTo } from './workshop.ts';

const shop = sharedWorkshop();

/** Runs one chunk step. `chain` adds its processors. Gives the chunks that reached the writer too. */
async function move(items, options, chain = (link) => link) {
  const chunks = [];
  const run = await shop.runOnce((step) => [
    chain(step.chunk('move', options).read(typeof items === 'function' ? items : () => items)).writeChunk((chunk) =>
      chunks.push(chunk),
    ),
  ]);
  return { ...run, chunks, written: chunks.flat(), counts: run.steps[0] };
}

test.each([
  [0, 0],
  [7, 2],
  [10, 2],
])('%i items in chunks of 5 make %i commits', async (count, commitCount) => {
  const { status, counts, written } = await move(upTo(count), { size: 5 });
  expect([status, written]).toEqual(['COMPLETED', upTo(count)]);
  expect(counts).toMatchObject({ readCount: count, writeCount: count, commitCount, rollbackCount: 0 });
});

test('an error rolls its chunk back and names the record, and a restart begins with that chunk', async () => {
  const target = scratchTarget();
  const first = await shop.runOnce((step) => [
    step
      .chunk('load', { size: 3 })
      .read(() => rowsUpTo(8))
      .process((row, { execution }) =>
        row.id === 5 && execution.attempt === 1 ? raise(new DataError('Bad row')) : row,
      )
      .write(target.writer),
  ]);
  expect(first.failure).toMatchObject({
    message: 'Bad row',
    phase: 'process',
    record: { number: 5, content: '{"id":5}' },
  });
  expect(first.steps[0]).toMatchObject({ readCount: 3, writeCount: 3, commitCount: 1, rollbackCount: 1 });

  expect((await shop.restart(first)).steps[0]).toMatchObject({ readCount: 5, commitCount: 2, rollbackCount: 0 });
  expect(target.ids()).toEqual(upTo(8));
});

describe('processors', () => {
  test('chain, with or without a promise, and only null filters', async () => {
    const { written, counts } = await move([0, 1, 2, 3], { size: 1 }, (link) =>
      link.process((n) => (n === 1 ? null : n)).process(async (n) => (n === 2 ? null : n > 0)),
    );
    expect(written).toEqual([false, true]);
    expect(counts).toMatchObject({ readCount: 4, filterCount: 2, writeCount: 2, commitCount: 4 });
  });

  test.each([
    [(link) => link.process(nothing), /A processor returned nothing/],
    [(link) => link.expand((n) => ({ n })), /\.expand must give an array/],
    [(link) => link.processChunk(nothing), /\.processChunk must give an array/],
    [(link) => link.group(nothing), /\.group was given no key/],
  ])('a mistake in one fails the step, whatever it may skip (%#)', async (chain, message) => {
    expect((await move([1], { skip: { limit: 9 } }, chain)).failure.message).toMatch(message);
  });

  test('validate goes on with what the schema makes, and says what it refused', async () => {
    const { written, skipped } = await move([{ n: ' a ' }, { n: 2 }], { skip: { limit: 1 } }, (link) =>
      link.validate(z.object({ n: z.string().trim() })),
    );
    expect(written).toEqual([{ n: 'a' }]);
    expect(skipped).toMatchObject([{ number: 2, message: expect.stringMatching(/^n: .*expected string/) }]);
  });

  test.each([1, 2, 3, 100])('a commit never splits a group, in chunks of %i', async (size) => {
    const { written } = await move([...'aabxbbcd'], { size }, (link) =>
      link
        .process((letter) => (letter === 'x' ? null : letter))
        .group((letter) => [letter])
        .process((group) => group.join('')),
    );
    expect(written).toEqual(['aa', 'bbb', 'c', 'd']);
  });

  test('a restart begins with a whole group, and has counted each record once', async () => {
    const written = [];
    const first = await shop.runOnce({
      context: z.object({ seen: z.int().default(0) }),
      steps: (step) => [
        step
          .chunk('move', { size: 2 })
          .read(() => [...'aaabbbcc'])
          .process((letter, { context }) => ++context.seen && letter)
          .group((letter) => letter)
          .process((group, { execution }) =>
            group[0] === 'b' && execution.attempt === 1 ? raise('Not yet') : group.join(''),
          )
          .writeChunk((groups) => written.push(...groups)),
      ],
    });
    expect((await shop.restart(first)).context).toEqual({ seen: 8 });
    expect(written).toEqual(['aaa', 'bbb', 'cc']);
  });

  test('a group that fails is skipped record by record', async () => {
    const { written, skipped } = await move([...'abbc'], { skip: { limit: 2 } }, (link) =>
      link.group((letter) => letter).process(([first]) => (first === 'b' ? raise('No b') : first)),
    );
    expect([written, skipped.map(({ number }) => number)]).toEqual([
      ['a', 'c'],
      [2, 3],
    ]);
  });

  test.each([
    ['at once', (link) => link],
    ['after .processChunk', (link) => link.processChunk((parts) => parts)],
    ['after .group', (link) => link.group((part) => part).process(([part]) => part)],
  ])('the parts of an expanded record are skipped together, and it is stored once: %s', async (_name, between) => {
    const { written, skipped } = await move(upTo(3), { skip: { limit: 1 } }, (link) =>
      between(link.expand((n) => [`${n}a`, `${n}b`, `${n}c`])).process((part) =>
        /2[bc]/.test(part) ? raise('Bad part') : part,
      ),
    );
    expect(written).toEqual(['1a', '1b', '1c', '3a', '3b', '3c']);
    expect(skipped).toMatchObject([{ number: 2 }]);
  });

  test('processChunk gets whole chunks, and fewer items only to find a bad one', async () => {
    const calls = [];
    const { written, counts, skipped } = await move(upTo(8), { size: 4, skip: { limit: 1 } }, (link) =>
      link.processChunk(async (numbers) => {
        calls.push(numbers);
        return numbers.map((n) => (n === 7 ? raise('No seven') : n === 2 ? null : n * 10));
      }),
    );
    expect(calls.slice(0, 2)).toEqual([upTo(4), [5, 6, 7, 8]]);
    expect(written).toEqual([10, 30, 40, 50, 60, 80]);
    expect([counts.filterCount, skipped.map(({ number }) => number)]).toEqual([1, [7]]);
  });

  test('concurrency bounds the calls in flight, and keeps the order', async () => {
    const flight = { now: 0, most: 0 };
    const { written } = await move(upTo(12), { concurrency: 3 }, (link) =>
      link.process(async (n) => {
        flight.most = Math.max(flight.most, ++flight.now);
        await sleep(n % 3);
        flight.now--;
        return n;
      }),
    );
    expect([written, flight.most]).toEqual([upTo(12), 3]);
  });

  test('an async processor sees what earlier chunks wrote', async () => {
    const target = scratchTarget();
    const seen = [];
    await shop.runOnce((step) => [
      step
        .chunk('load', { size: 2 })
        .read(() => rowsUpTo(6))
        .process(async (row) => seen.push(target.ids().length) && row)
        .write(target.writer),
    ]);
    expect(seen).toEqual([0, 0, 2, 2, 4, 4]);
  });
});

test('commitAfterSeconds commits what a quiet source has given, and a stop ends the wait', async () => {
  const chunks = [];
  const run = await shop.runOnce((step) => [
    step
      .chunk('listen', { size: 100, commitAfterSeconds: 0.05 })
      .read(async function* ({ signal }) {
        yield* [1, 2, 3];
        await aborted(signal);
      })
      .writeChunk(
        (chunk, { execution }) => chunks.push(chunk) && chunk.includes(3) && shop.operator.stop(execution.id),
      ),
  ]);
  expect([run.status, chunks.flat()]).toEqual(['STOPPED', [1, 2, 3]]);
});

test("an item's key is the same in a restart with another chunk size", async () => {
  const keys = [];
  const define = (size) =>
    shop.job({
      name: 'keyed',
      steps: (step) => [
        step
          .chunk('send', { size })
          .read(() => upTo(3))
          .expand((n) => [n, -n])
          .writeChunk((items, { keyOf, execution }) => {
            keys.push(...items.map((_, index) => keyOf(index)));
            failIf(execution.attempt === 1);
          }),
      ],
    });
  const failIf = (condition) => condition && raise(new FatalError('Down'));
  await shop.run(define(3));
  await shop.run(define(1));

  expect(keys.slice(6)).toEqual(keys.slice(0, 6));
  expect(new Set(keys).size).toBe(6);
});

test('verify sees the totals of all attempts, and can fail the step', async () => {
  const totals = [];
  const first = await shop.runOnce((step) => [
    step
      .chunk('move')
      .read(() => upTo(3))
      .writeChunk(nothing)
      .verify(({ counts }, { execution }) => totals.push(counts.writeCount) && execution.attempt > 1),
  ]);
  expect([first.status, (await shop.restart(first)).status, totals]).toEqual(['FAILED', 'COMPLETED', [3, 3]]);
});
