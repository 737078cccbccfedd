import { describe, expect, test } from 'vitest';
import { z } from '../../engine/index.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { failsUntil, namesOf, refusal, rowsUpTo, scratchTarget, sharedWorkshop, upTo } from './workshop.ts';

describe.each(repositoryKinds)('start over on %s', (kind) => {
  const shop = sharedWorkshop(kind);
  const startOver = async ({ id }, request) => shop.result(await shop.operator.startOver(id, request));
  const loadInto = (target, goodAttempt) => ({
    context: z.object({ seen: z.int().default(0) }),
    steps: (step) => [
      step
        .chunk('load', { size: 2 })
        .read(() => rowsUpTo(5))
        .process((row, scope) => {
          if (row.id === 3) failsUntil(goodAttempt)(scope);
          scope.context.seen++;
          return row;
        })
        .write(target.writer),
    ],
  });

  test('runs undo once, and then the job from the top with an empty context', async () => {
    const target = scratchTarget();
    const undo = (step) => step.sql('clear', { url: target.url, run: 'DELETE FROM items' });
    const second = await startOver(await shop.runOnce({ ...loadInto(target, 3), undo }));
    const third = await shop.restart(second);

    expect([namesOf(second), namesOf(third)]).toEqual(['clear load', 'load']);
    expect(third).toMatchObject({ context: { seen: 5 }, reconciliation: [{ readCount: 5 }] });
    expect(target.ids()).toEqual(upTo(5));
  });

  test('without undo, it writes rows twice only when told to', async () => {
    const target = scratchTarget();
    const first = await shop.runOnce(loadInto(target, 2));

    await expect(startOver(first)).rejects.toMatchObject(refusal('needs-confirmation', /2 records by "load"/));
    await startOver(first, { acceptDuplicates: true });
    expect(target.ids()).toEqual([1, 2, ...upTo(5)]);
  });
});
