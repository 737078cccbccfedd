import { describe, expect, test } from 'vitest';
import { DataError, FatalError, sqlWriter, TransientError } from '../../engine/index.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { nothing, raise, rowsUpTo, scratchTarget, sharedWorkshop, upTo } from './workshop.ts';

const numbersOf = (...runs) => runs.flatMap(({ skipped }) => skipped.map(({ number }) => number)).sort((a, b) => a - b);

describe.each(repositoryKinds)('skipped records on %s', (kind) => {
  const shop = sharedWorkshop(kind);

  test.each([9, 10, 12])('a restart after the limit, hit at row %i, passes over no good row', async (third) => {
    const target = scratchTarget('id > 0');
    const bad = new Set([2, 4, third]);
    const first = await shop.runOnce((step) => [
      step
        .chunk('load', { size: 4, skip: { limit: 2 } })
        .read(() => upTo(12))
        .process((id) => ({ id: bad.has(id) ? -id : id }))
        .write(target.writer),
    ]);
    expect(first.failure).toMatchObject({ kind: 'skip-limit', phase: 'write', record: { number: third } });
    expect(first.steps[0]).toMatchObject({ readCount: 8, writeCount: 6, writeSkipCount: 2 });
    bad.delete(third);
    const second = await shop.restart(first);

    expect(target.ids()).toEqual(upTo(12).filter((id) => !bad.has(id)));
    expect(numbersOf(first, second)).toEqual([2, 4]);
  });

  test('a stop during the search for a bad row loses none of its chunk', async () => {
    const target = scratchTarget('id <> 3');
    const first = await shop.runOnce((step) => [
      step
        .chunk('load', { size: 5, skip: { limit: 1 } })
        .read(() => rowsUpTo(10))
        .write((scope) =>
          sqlWriter({
            url: target.url,
            async write(rows, tx) {
              if (rows.length < 5 && !scope.signal.aborted) await shop.stopNow(scope);
              await tx.insert('items', rows);
            },
          }),
        ),
    ]);
    expect(first.status).toBe('STOPPED');
    expect(numbersOf(first, await shop.restart(first))).toEqual([3]);
    expect(target.ids()).toEqual([1, 2, 4, 5, 6, 7, 8, 9, 10]);
  });

  test('filters and skips of each phase in one chunk add up, and each is stored with its cause', async () => {
    const target = scratchTarget('id <> 5');
    const processed = [];
    const origin = { source: 'ledger.txt', line: 7, content: 'seven', record: 'seven' };
    const batches = [
      { items: rowsUpTo(6), rejects: [{ index: 6, origin, error: new DataError('Not a number') }], position: 7 },
    ];
    const run = await shop.runOnce((step) => [
      step
        .chunk('load', { skip: { limit: 3 } })
        .read(() => ({ open: nothing, read: () => batches.shift() ?? null }))
        .process((row) => {
          processed.push(row.id);
          if (row.id !== 3) return row.id === 2 ? null : row;
          row.id = 'changed';
          throw new Error('No three');
        })
        .write(target.writer),
    ]);

    expect([target.ids(), processed]).toEqual([[1, 4, 6], upTo(6)]);
    expect(run.steps[0]).toMatchObject({
      readCount: 6,
      writeCount: 3,
      filterCount: 1,
      readSkipCount: 1,
      processSkipCount: 1,
      writeSkipCount: 1,
      commitCount: 1,
      rollbackCount: 1,
    });
    expect(run.skipped).toMatchObject([
      { phase: 'process', content: '{"id":3}', message: 'No three' },
      { phase: 'write', content: '{"id":5}', message: expect.stringContaining('CHECK') },
      { phase: 'read', source: 'ledger.txt', line: 7, content: 'seven', message: 'Not a number' },
    ]);
  });

  test('the limit is afresh in each attempt, and an operator can skip the record that failed', async () => {
    const define = (skip) => (step) => [
      step
        .chunk('move', { size: 1, skip })
        .read(() => upTo(4))
        .process((n) => (n % 2 ? n : raise('Even')))
        .writeChunk(nothing),
    ];
    const limited = await shop.runOnce(define({ limit: 1 }));
    expect([limited.status, (await shop.restart(limited)).status]).toEqual(['FAILED', 'COMPLETED']);

    const second = await shop.restart(await shop.runOnce(define(undefined)), { skipFailedRecord: true });
    expect([numbersOf(second), second.failure.record.number]).toEqual([[2], 4]);
  });
});

describe('what is skipped', () => {
  const shop = sharedWorkshop();
  const failing = (skip, count, errorOf) =>
    shop.runOnce((step) => [
      step
        .chunk('move', { size: 50, skip, retry: { attempts: 1 } })
        .read(() => upTo(count))
        .process((n) => (errorOf(n) ? raise(errorOf(n)) : n))
        .writeChunk(nothing),
    ]);
  const coded = (code) => Object.assign(new Error('Coded'), { code });
  class Refused extends Error {}

  test.each([
    ['a data error', {}, new DataError('Bad'), true],
    ["the job's own error", {}, new Error('Bad'), true],
    ['a programming error', {}, new TypeError('x is undefined'), false],
    ['an outage behind another error', {}, new Error('Lookup failed', { cause: coded('ECONNREFUSED') }), false],
    ['a transient fault', {}, new TransientError('Busy'), false],
    ['a full disk', {}, coded('ENOSPC'), false],
    ['a missing table', {}, coded('42P01'), false],
    ['a fatal error', {}, new FatalError('No licence'), false],
    ['a listed class, as a cause', { on: [Refused] }, new Error('Outer', { cause: new Refused() }), true],
    ['a listed code', { on: ['ENOENT'] }, coded('ENOENT'), true],
    ['what is not listed', { on: [Refused] }, new DataError('Bad'), false],
    ['an exception', { except: [(error) => error.message === 'Bad'] }, new DataError('Bad'), false],
  ])('%s', async (_name, rules, error, isSkipped) => {
    const run = await failing({ limit: 5, ...rules }, 2, (n) => n === 1 && error);
    expect([run.status, numbersOf(run)]).toEqual(isSkipped ? ['COMPLETED', [1]] : ['FAILED', []]);
  });

  test('a share is of the whole input, wherever the bad records stand', async () => {
    const firstBad = (count) => failing({ share: 0.29 }, 100, (n) => n <= count && 'Bad');

    expect((await firstBad(29)).status).toBe('COMPLETED');
    expect((await firstBad(30)).failure).toMatchObject({
      kind: 'skip-limit',
      message: expect.stringMatching(/29%.*30 of 100/),
    });
  });

  test('an input that is far beyond its share fails early', async () => {
    const run = await failing({ share: 0.01 }, 5000, () => 'Bad');
    expect(run.failure).toMatchObject({ kind: 'skip-limit', record: { number: 51 } });
  });

  test('a writer that cannot undo skips only chunks of one, and says so', async () => {
    const send = (size) =>
      shop.runOnce((step) => [
        step
          .chunk('send', { size, skip: { limit: 1 } })
          .read(() => upTo(3))
          .writeChunk((numbers) => numbers.includes(2) && raise(new DataError('No two'))),
      ]);
    expect(numbersOf(await send(1))).toEqual([2]);
    expect((await send(3)).failure.message).toMatch(/^No two .*cannot undo.*size: 1/);
  });
});
