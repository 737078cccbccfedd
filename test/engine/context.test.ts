import { describe, expect, test } from 'vitest';
import { sqlWriter, TransientError, z } from '../../engine/index.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { failsUntil, raise, rowsUpTo, scratchTarget, sharedWorkshop, upTo } from './workshop.ts';

describe.each(repositoryKinds)('saved data on %s', (kind) => {
  const shop = sharedWorkshop(kind);
  const putting = (values) => (scope) => void Object.assign(scope.context, values);

  test('comes back exactly in a restart, at 200 KB and with any characters', async () => {
    const values = {
      text: 'é😀\0\ud800"\\'.repeat(20_000),
      rich: { id: 2n ** 70n, at: new Date(0), seen: new Set([1]), by: new Map([['a', Number.NaN]]) },
    };
    let found: unknown;
    const first = await shop.runOnce((step) => [
      step.tasklet('put', putting(values)),
      step.tasklet('get', (scope) => {
        failsUntil(2)(scope);
        found = scope.context;
      }),
    ]);
    await shop.restart(first);
    expect(found).toEqual(values);
  });

  test.each([
    [{ small: 1, blob: 'x'.repeat(1_000_001) }, /context\.blob alone takes 1,000,0/],
    [{ client: { send() {} } }, /Cannot save context\.client\.send/],
    [{ total: 'many' }, /context\.total does not fit the job's context schema/],
  ])('what cannot be stored fails the step by its key, and a restart can mend it (%#)', async (values, message) => {
    const first = await shop.runOnce({
      context: z.object({ total: z.int().default(0) }),
      steps: (step) => [step.tasklet('put', (scope) => scope.execution.attempt === 1 && putting(values)(scope))],
    });
    expect(first.failure.message).toMatch(message);
    expect(await shop.restart(first)).toMatchObject({ status: 'COMPLETED', context: { total: 0 } });
  });

  test('a running total counts each record once through a failure, and reaches the next step', async () => {
    const target = scratchTarget();
    let found: unknown;
    const first = await shop.runOnce({
      context: z.object({ total: z.int().default(0) }),
      steps: (step) => [
        step
          .chunk('load', { size: 3 })
          .read(() => rowsUpTo(10))
          .process((row, scope) => {
            scope.context.total += row.id;
            if (row.id === 8) failsUntil(2)(scope);
            return row;
          })
          .write(target.writer),
        step.tasklet('report', ({ context, steps }) => {
          found = [context.total, steps.load.counts.writeCount];
        }),
      ],
    });
    await shop.restart(first);
    expect(found).toEqual([55, 10]);
  });

  test('what a write added is rolled back with its chunk, before the chunk is tried again', async () => {
    const { url } = scratchTarget();
    let failures = 1;
    const ended = await shop.runOnce({
      context: z.object({ written: z.int().default(0) }),
      steps: (step) => [
        step
          .chunk('load', { size: 3 })
          .read(() => rowsUpTo(6))
          .write(({ context }) =>
            sqlWriter({
              url,
              write(rows) {
                context.written += rows.length;
                if (failures-- > 0) raise(new TransientError('Try again'));
              },
            }),
          ),
      ],
    });
    expect(ended).toMatchObject({ status: 'COMPLETED', context: { written: 6 } });
  });

  const reset = ({ context }) => {
    context.total = 0;
  };
  const resetters = {
    'a step': (step) => step.tasklet('mend', reset),
    afterStep: (step) => step.tasklet('mend', () => {}).listen({ afterStep: (_end, scope) => reset(scope) }),
  };

  test.each(Object.keys(resetters))('a resumed step keeps what %s has changed since it failed', async (by) => {
    const target = scratchTarget();
    let failures = 2;
    const first = await shop.runOnce({
      context: z.object({ total: z.int().default(0), rows: z.int().default(0) }),
      steps: (step) => [
        step
          .chunk('load', { size: 3 })
          .read(() => rowsUpTo(10))
          .process((row, { context }) => {
            context.total += row.id;
            context.rows++;
            return row.id === 8 && failures-- > 0 ? raise('Not yet') : row;
          })
          .write(target.writer)
          .on('FAILED', 'mend')
          .on('*', step.end()),
        resetters[by](step).on('*', step.stopAndRestart('load')),
      ],
    });
    let last = first;
    while (last.status === 'STOPPED') last = await shop.restart(last);
    expect(last).toMatchObject({ status: 'COMPLETED', context: { total: 7 + 8 + 9 + 10, rows: 10 } });
  });

  test('a decider may not change it', async () => {
    const { failure } = await shop.runOnce((step) => [
      step.decide('pick', (scope) => putting({ picked: 1 })(scope) ?? 'DONE').on('*', step.end()),
    ]);
    expect(failure).toMatchObject({ step: 'pick', message: expect.stringContaining('cannot change context.picked') });
  });

  test('an error keeps its root cause, however long and deep it is', async () => {
    const root = Object.assign(new Error('The disk is on fire'), { code: 'EIO' });
    const error = upTo(5).reduce((cause, level) => new Error(`Level ${level} ${'x'.repeat(50_000)}`, { cause }), root);
    const { failure } = await shop.runOnce((step) => [step.tasklet('work', () => raise(error))]);

    expect(failure.message).toMatch(/^Level 5 .*The disk is on fire$/);
    expect(failure.errors).toHaveLength(6);
    expect(failure.errors[5]).toMatchObject({ message: 'The disk is on fire', code: 'EIO', stack: expect.any(String) });
  });
});
