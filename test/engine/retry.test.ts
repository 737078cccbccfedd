import { expect, test } from 'vitest';
import { DataError, TransientError } from '../../engine/index.ts';
import { nothing, raise, sharedWorkshop, upTo } from './workshop.ts';

const shop = sharedWorkshop();

/** A step whose processor throws these errors in turn, and then works. */
async function process(options, errors, onRetry = nothing) {
  const retries = [];
  const run = await shop.runOnce((step) => [
    step
      .chunk('move', options)
      .read(() => [1])
      .process((n) => (errors.length > 0 ? raise(errors.shift()) : n))
      .writeChunk(nothing)
      .listen({ onRetry: (event, scope) => retries.push(event) && onRetry(scope) }),
  ]);
  return { ...run, retries };
}

const soon = (retryAfterSeconds) => new TransientError('Busy', { retryAfterSeconds });
const quick = { delaySeconds: 0 };

test.each([
  ['a transient fault, unasked', undefined, soon(0), true],
  ["the job's own error, unasked", undefined, new Error('Odd'), false],
  ["the job's own error", quick, new Error('Odd'), true],
  ['a data error', quick, new DataError('Bad'), false],
  ['a programming error', quick, new TypeError('x is undefined'), false],
  ['a listed error', { ...quick, on: [DataError] }, new DataError('Bad'), true],
  ['an error that is not listed', { ...quick, on: [DataError] }, new Error('Odd'), false],
  ['an excepted transient fault', { ...quick, except: ['TransientError'] }, soon(0), false],
])('whether it is retried: %s', async (_name, retry, error, isRetried) => {
  expect((await process({ retry }, [error])).status).toBe(isRetried ? 'COMPLETED' : 'FAILED');
});

test('the wait doubles up to its maximum, unless the error asks for its own', async () => {
  const retry = { delaySeconds: 0.002, maxDelaySeconds: 0.006 };
  const { retries } = await process({ retry }, [soon(), soon(), soon(), soon(0.02)]);
  const between = (low, high) => expect.toSatisfy((seconds) => seconds >= low && seconds <= high);

  expect(retries.map(({ delaySeconds }) => delaySeconds)).toEqual([
    between(0.002, 0.0024),
    between(0.004, 0.0048),
    0.006,
    0.02,
  ]);
  expect(retries.map(({ attempt, phase }) => `${phase} ${attempt}`)).toEqual(upTo(4).map((n) => `process ${n}`));
});

test('attempts count the first, and a record that uses them up is skipped if it may be', async () => {
  const errors = upTo(9).map(() => new Error('Odd'));
  const run = await process({ retry: { ...quick, attempts: 3 }, skip: { limit: 1 } }, errors);

  expect([errors.length, run.status, run.skipped.length]).toEqual([6, 'COMPLETED', 1]);
});

test('a stop ends the wait, and skips nothing', async () => {
  const run = await process({ skip: { limit: 1 } }, [soon(3000)], ({ execution }) => shop.operator.stop(execution.id));
  expect([run.status, run.skipped]).toEqual(['STOPPED', []]);
});

test('a generator that fails in passing is made again, and gives each item once', async () => {
  const written = [];
  let faults = 2;
  const run = await shop.runOnce((step) => [
    step
      .chunk('move', { size: 2 })
      .read(async function* () {
        for (const n of upTo(5)) yield n === 4 && faults-- > 0 ? raise(soon(0)) : n;
      })
      .writeChunk((numbers) => written.push(...numbers)),
  ]);
  expect([run.status, written]).toEqual(['COMPLETED', upTo(5)]);
});
