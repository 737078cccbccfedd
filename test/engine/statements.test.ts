import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DataError, REPEAT, sqlWriter, TransientError } from '../../engine/index.ts';
import { onEachDatabase, postgres, sqlite } from '../io/sql/targets.ts';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/repositories.ts';
import { failsUntil, sharedWorkshop, upTo } from './workshop.ts';

const shop = sharedWorkshop();
const TABLES =
  'CREATE TABLE t (id INTEGER CHECK (id > 0)); CREATE TABLE log (id INTEGER); CREATE TABLE rejects (id INTEGER)';

onEachDatabase(
  (database) => {
    async function load(items, options, write) {
      const target = await database.create(TABLES);
      const run = await shop.runOnce((step) => [
        step
          .chunk('load', options)
          .read(() => items)
          .write(() => sqlWriter({ url: target.url, write })),
      ]);
      return { run, counts: run.steps[0], target };
    }

    test('what a writer did for a record before refusing it is undone, in every table', async () => {
      const { counts, target } = await load(upTo(5), { skip: { limit: 2 } }, async (ids, tx) => {
        for (const id of ids) {
          await tx.sql`INSERT INTO t VALUES (${id})`;
          await tx.insert('log', [{ id }]);
          if (id % 2 === 0) throw new DataError('Even');
        }
      });
      expect([await target.ids(), await target.ids('log')]).toEqual(Array(2).fill([1, 3, 5]));
      expect(counts).toMatchObject({ writeCount: 3, writeSkipCount: 2, commitCount: 1 });
    });

    test('a syntax error names its line and the next step', async () => {
      const { run } = await load([1], {}, (_, tx) => tx.execute('INSERT INTO t\n  VALEUS (1)'));
      expect(run.failure.message).toMatch(
        /^The database cannot parse the job's SQL, in `VALEUS \(1\)`: .*syntax error.* Correct it in the job's code/,
      );
    });

    test('a retry begins with a rollback', async () => {
      let faults = 1;
      const { counts, target } = await load(upTo(3), {}, async (ids, tx) => {
        for (const id of ids) {
          if (id === 3 && faults-- > 0) throw new TransientError('Busy', { retryAfterSeconds: 0 });
          await tx.sql`INSERT INTO t VALUES (${id})`;
        }
      });
      expect(await target.ids()).toEqual([1, 2, 3]);
      expect(counts).toMatchObject({ status: 'COMPLETED', writeCount: 3, rollbackCount: 1 });
    });

    test('a writer that swallows the error of a statement fails the step', async () => {
      const { counts, target } = await load([1, -2, 3], {}, async (ids, tx) => {
        for (const id of ids) await tx.sql`INSERT INTO t VALUES (${id})`.catch(() => {});
      });
      expect([counts.status, counts.writeCount, await target.ids()]).toEqual(['FAILED', 0, []]);
    });

    test('each call of step.sql commits once, with its state', async () => {
      const target = await database.create(TABLES);
      const first = await shop.runOnce((step) => [
        step.sql('fill', {
          url: () => target.url,
          async run(tx, scope) {
            scope.state.id = (scope.state.id ?? 0) + 1;
            await tx.sql`INSERT INTO t VALUES (${scope.state.id})`;
            if (scope.state.id === 3) failsUntil(2)(scope);
            if (scope.state.id < 4) return REPEAT;
          },
        }),
        step
          .sql('copy', { url: target.url, run: 'INSERT INTO log SELECT id FROM t' })
          .listen({ afterStep: (_event, scope) => failsUntil(3)(scope) }),
      ]);
      expect((await shop.restart(first)).steps[1]).toMatchObject({
        status: 'FAILED',
        writeCount: 4,
        guarantee: 'exactly-once',
      });
      expect((await shop.restart(first)).status).toBe('COMPLETED');
      expect([await target.ids(), await target.ids('log')]).toEqual([upTo(4), upTo(4)]);
    });

    test('kill -9 in the search for bad rows, and between skip listener and commit, leaves each row and reject once', async () => {
      const target = await database.create(TABLES);
      const folder = scratchFolder();
      const env = { BATCHYARD_JOBS: join(import.meta.dirname, 'jobs'), TARGET_URL: target.url };
      const run = async () => JSON.parse((await runCli(folder, ['run', 'killed', '--json'], env)).stdout);
      const attempts = [await run(), await run(), await run()];

      expect(attempts.map(({ failure, status }) => failure?.kind ?? status)).toEqual(['died', 'died', 'COMPLETED']);
      expect([await target.ids(), await target.ids('rejects')]).toEqual([
        [1, 2, 3, 4, 5, 7, 9, 10],
        [6, 8],
      ]);
      expect(attempts[2].reconciliation).toMatchObject([{ readCount: 10, writeCount: 8, writeSkipCount: 2 }]);
    }, 180_000);
  },
  [sqlite, postgres],
);
