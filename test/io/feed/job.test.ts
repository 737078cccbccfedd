import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { listChangeFeeds } from 'batchyard';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { changeFeedJob } from '../../../engine/move/change-feed.ts';
import { Connections } from '../../../engine/move/connections.ts';
import fillRegions from '../../../examples/new-column/jobs/fill-regions.ts';
import { hasPostgres } from '../../support/postgres.ts';
import { onEachDatabase, sqlite } from '../sql/targets.ts';
import { eventually, mirror, ownSourceServer, startJob } from './support.ts';

const server = ownSourceServer();
const TABLE = 'CREATE TABLE t (id int PRIMARY KEY, n int UNIQUE, body text)';
const SOURCE = `${TABLE}; ALTER TABLE t ALTER body SET STORAGE EXTERNAL;
  INSERT INTO t SELECT n, n, repeat('x', 3000) FROM generate_series(1, 5) n`;
const rowsOf = ({ sql }) => sql('SELECT * FROM t ORDER BY id').catch((error) => error.message);
const builtIn = (source, target) =>
  changeFeedJob(new Connections({ a: { url: source.url, readOnly: true }, b: { url: target.url, readOnly: false } }));
const becomesEqual = async (target, source) => eventually(() => rowsOf(target)).toEqual(await rowsOf(source));

describe.skipIf(!hasPostgres)('a job on a change feed', () => {
  onEachDatabase((database) => {
    test('the built-in job keeps a table equal, through changed keys, large values and TRUNCATE', async () => {
      const [source, target] = [await server.create(SOURCE), await database.create()];
      const parameters = { from: 'a', to: 'b', tables: ['public.t as t'], create: true };
      const { operator, result, id } = await startJob(builtIn(source, target), parameters);
      await becomesEqual(target, source);
      await source.sql(`UPDATE t SET n = 0 WHERE id = 1; UPDATE t SET n = 1 WHERE id = 2; UPDATE t SET n = 2 WHERE id = 1;
        UPDATE t SET id = 9 WHERE id = 3; DELETE FROM t WHERE id = 4; INSERT INTO t VALUES (3, 4, NULL);
        UPDATE t SET n = n WHERE id = 5`);
      await becomesEqual(target, source);
      await source.sql(`TRUNCATE t; INSERT INTO t VALUES (1, 1, 'it''s \\')`);
      await becomesEqual(target, source);
      await operator.stop(id);
      const { status, steps, logs } = await result({ id });
      expect([status, steps[1].writeCount, steps[1].rollbackCount]).toEqual(['STOPPED', 14, 0]);
      expect(logs.filter(({ message }) => message.includes('found no row'))).toEqual([]);
    });
  });

  test('the built-in job leaves rows in the target alone unless told otherwise, and a new start drops the old slot', async () => {
    const [source, target] = [
      await server.create(SOURCE),
      await sqlite.create(`${TABLE}; INSERT INTO t (id) VALUES (77)`),
    ];
    const { operator, result, id } = await startJob(builtIn(source, target), { from: 'a', to: 'b', tables: ['t'] });
    expect((await result({ id })).failure.message).toBe(
      '"t" in the connection "b" has rows. Empty it, or set "replace".',
    );
    const { mapping } = await operator.preview('change-feed', { parameters: { from: 'a', to: 'b', tables: ['t'] } });
    expect(mapping.problems).toEqual([expect.stringContaining('has rows')]);
    expect(mapping.columns[2]).toMatchObject({ table: 't', source: 'body', sourceType: 'text' });
    const second = await operator.restart(id, { parameters: { replace: true } });
    await becomesEqual(target, source);
    await operator.stop(second.id);
    await result(second);
    const [old] = await listChangeFeeds(source.url);
    await source.sql('UPDATE t SET n = -n');
    await operator.startOver(second.id, { acceptDuplicates: true });
    await becomesEqual(target, source);
    expect((await listChangeFeeds(source.url)).map(({ name }) => name === old.name)).toEqual([false]);
  });

  test('stops at an added column and names it, goes on once it is there, and abandoning drops the slot', async () => {
    const [source, target] = [await server.create(SOURCE), await sqlite.create(TABLE)];
    const { operator, result, id } = await mirror({ url: source.url, tables: 't' }, { url: target.url });
    await becomesEqual(target, source);
    await source.sql(`ALTER TABLE t ADD colour text; UPDATE t SET colour = 'red' WHERE id = 2`);
    const failed = await result({ id });
    expect(failed.failure.message).toMatch(/have a column "colour", and the table "t"/);
    await target.sql('ALTER TABLE t ADD colour text');
    const second = await operator.restart(id);
    await becomesEqual(target, source);

    await target.sql('ALTER TABLE t ADD size int; DELETE FROM t WHERE id = 5');
    await source.sql(
      'ALTER TABLE t ADD size int; UPDATE t SET size = 3 WHERE id IN (1, 5); DELETE FROM t WHERE id = 5',
    );
    await becomesEqual(target, source);
    await operator.stop(second.id);
    const log = (await result(second)).logs.map(({ message }) => message).join('\n');
    expect(log).toMatch(/new column "size"[\s\S]*found no row .* id = 5[\s\S]*keeps the source's log/);
    await operator.abandon(second.id);
    expect(await listChangeFeeds(source.url)).toEqual([]);
    expect(await source.sql('SELECT pubname FROM pg_publication')).toEqual([]);
  });

  test('shows its lag, lets go of the log of other tables, and outlasts a restart of the server', async () => {
    const source = await server.create(SOURCE);
    const target = await server.create(TABLE.replace('PRIMARY KEY', 'GENERATED ALWAYS AS IDENTITY PRIMARY KEY'));
    const { explorer, id } = await mirror({ url: source.url, tables: 't', heartbeatSeconds: 0.2 }, { url: target.url });
    await becomesEqual(target, source);
    const [{ lsn }] = await source.sql(
      'CREATE TABLE other AS SELECT generate_series(1, 9); SELECT pg_current_wal_lsn() AS lsn',
    );
    const slots = `SELECT confirmed_flush_lsn > '${lsn}' AS past FROM pg_replication_slots`;
    await eventually(() => source.sql(slots)).toEqual([{ past: true }]);
    await server.restart();
    await source.sql(
      'UPDATE t SET n = 0 WHERE id = 1; UPDATE t SET n = 1 WHERE id = 2; UPDATE t SET n = 2 WHERE id = 1',
    );
    await becomesEqual(target, source);
    const { steps, status } = await explorer.execution(id);
    expect(status).toBe('STARTED');
    await eventually(async () => (await explorer.step(id, steps[0].id)).lagSeconds).toBe(0);
  });

  test('the example fills a column from a slow service, resumes, and keeps the column current', async () => {
    const inExample = (name) => fileURLToPath(new URL(`../../../examples/new-column/${name}`, import.meta.url));
    const shop = await server.create(readFileSync(inExample('shop.sql'), 'utf8'));
    const service = spawn(process.execPath, [inExample('../region-service.mjs')]);
    onTestFinished(() => service.kill());
    const [ready] = await once(service.stdout, 'data');
    const serviceUrl = /http\S+/.exec(String(ready))[0];
    vi.stubEnv('SHOP_URL', shop.url);
    vi.stubEnv('REGIONS_URL', serviceUrl);
    const count = async (where) => (await shop.sql(`SELECT count(*)::int FROM customers WHERE ${where}`))[0].count;
    const WRONG = `region IS DISTINCT FROM 'region ' || left(postcode, 1)`;

    const { operator, result, id } = await startJob(fillRegions);
    await eventually(() => count('region IS NOT NULL')).toBeGreaterThan(0);
    await operator.stop(id);
    await result({ id });
    const preview = await operator.preview('fill-regions', { parameters: {}, limit: 2 });
    expect(preview.records).toHaveLength(2);
    expect(await listChangeFeeds(shop.url)).toHaveLength(1);
    expect(await count('region IS NULL')).toBeGreaterThan(0);
    await shop.sql(`UPDATE customers SET postcode = '90001' WHERE id IN (1, 600)`);
    await operator.restart(id);
    await eventually(() => count(WRONG)).toBe(0);
    await shop.sql(`UPDATE customers SET postcode = '80001' WHERE id = 2; UPDATE customers SET name = 'Ada' WHERE id = 3;
      INSERT INTO customers (name, postcode) VALUES ('New', '70001')`);
    await eventually(() => count(WRONG)).toBe(0);
    // One for each row and each new postcode, two for the preview, and at most one chunk that the stop undid.
    expect((await (await fetch(serviceUrl)).json()).calls).toBeLessThanOrEqual(600 + 3 + 2 + 50);
  });
});
