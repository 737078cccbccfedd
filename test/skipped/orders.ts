import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { DataError, defineJob, FatalError, sqlWriter } from '../../engine/index.ts';
import { openTestEngine } from '../../engine/testing/index.ts';
import { freshRepositoryUrl, scratchFolder } from '../support/repositories.ts';

/** A job that loads orders 1 to 10. The test decides which of them its processor refuses, or breaks down on. */
export async function ordersJob(kind, { write, read } = {}) {
  const folder = scratchFolder();
  const target = new Database(join(folder, 'target.db'));
  target.exec('CREATE TABLE orders (id INTEGER, cents INTEGER)');
  const trouble = { refuses: (id) => id % 2 === 0, breaksOn: 0, before: async (_id) => {} };
  const orders = Array.from({ length: 10 }, (_, place) => ({ id: BigInt(place + 1), cents: 100 }));

  const job = defineJob({
    name: 'orders',
    steps: (step) => [
      step
        .chunk('load', { size: 2, skip: { limit: 10 } })
        .read(() => read?.(folder) ?? orders)
        .process(async (order) => {
          const id = Number(order.id);
          await trouble.before(id);
          if (id === trouble.breaksOn) throw new FatalError('The service is down');
          if (trouble.refuses(id, order)) throw new DataError(`Order ${id} is refused`);
          return order;
        })
        .write(() => write?.(folder) ?? sqlWriter({ url: `sqlite:${target.name}`, table: 'orders' })),
    ],
  });
  const databaseUrl = await freshRepositoryUrl(kind);
  const engine = await openTestEngine([job], { databaseUrl });
  onTestFinished(async () => {
    await engine.close();
    target.close();
  });

  return {
    ...engine,
    folder,
    trouble,
    target,
    loaded: () => target.prepare('SELECT id FROM orders ORDER BY id').pluck().all(),
    mend: () => Object.assign(trouble, { refuses: () => false, breaksOn: 0 }),
    replayGroup: async (run) =>
      engine.result(await engine.operator.replay(run.id, { groupId: run.skipped[0].groupId })),
    /** The orders that a run skipped and that no replay has. */
    free: async (run) =>
      (await engine.result(run)).skipped.filter(({ replay }) => !replay).map(({ record }) => Number(record.id)),
    group: async (run) => (await engine.explorer.skipGroups(run.id)).items[0],
  };
}

export const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const refusal = (code) => ({ body: { code } });
