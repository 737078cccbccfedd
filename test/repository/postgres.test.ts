import { inspect } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectPostgres } from '../../engine/repository/connection/postgres.ts';
import { inPlainWords, isOutage, openRepository } from '../../engine/repository/repository.ts';
import { freshPostgres, hasPostgres, queryPostgres, startPostgres } from '../support/postgres.ts';
import { openForTest } from '../support/repositories.ts';
import { freePort } from '../support/server-process.ts';

const instance = (key) => ({ data: { job: 'job', key, run: 1 } });

/** As a role that has a schema, and no other right. */
async function openInOwnSchema() {
  const url = await freshPostgres();
  const role = new URL(url).pathname.slice(1);
  await queryPostgres(url, `CREATE ROLE ${role} LOGIN; CREATE SCHEMA AUTHORIZATION ${role}`);
  return { url, role, repository: await openForTest(url.replace('postgres@', `${role}@`)) };
}

async function databaseWith(setting) {
  const url = await freshPostgres();
  await queryPostgres(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${setting}`);
  return url;
}

describe("a repository's URL", () => {
  it.each([
    ['mysql://ann:hunter2@127.0.0.1:PORT/db', 'must be sqlite:PATH or postgres://'],
    ['postgres://ann:hunter2@127.0.0.1:PORT/db', /at postgres:\/\/ann@127.0.0.1:\d+\/db: connect ECONNREFUSED/],
    ['postgresql://ann@127.0.0.1:PORT/db?password=hunter2', 'ECONNREFUSED'],
    ['postgres://ann:hunter2/x@127.0.0.1:PORT/db', 'write / as %2F'],
    ['postgres://127.0.0.1:PORT/hunter2@127.0.0.1/db', 'write / as %2F'],
  ])('is explained without its password: %s', async (url, message) => {
    const opening = openRepository(url.replace('PORT', String(await freePort())));
    await expect(opening).rejects.toThrow(message);
    expect(inspect(await opening.catch((error) => error), { depth: 9 })).not.toContain('hunter2');
  });
});

describe.skipIf(!hasPostgres)('a PostgreSQL repository', () => {
  it("keeps times right in any of the server's time zones", async () => {
    const url = await databaseWith("timezone = 'Pacific/Chatham'");
    const repository = await openForTest(url);
    const hour = new Date('2026-04-04T14:00:00Z');
    await repository.db.hourlyOutcome.create({ data: { hour, job: 'job', status: 'FAILED', count: 1 } });
    expect(await repository.db.hourlyOutcome.findMany({ where: { hour } })).toMatchObject([{ hour }]);
    expect(await repository.db.$queryRaw`SELECT hour FROM hourly_outcome WHERE hour = ${hour}`).toEqual([{ hour }]);
    expect(Math.abs((await repository.now()).getTime() - Date.now())).toBeLessThan(60_000);
  });

  it('lives in the first schema of the search path', async () => {
    const url = await databaseWith('search_path = batch');
    await expect(openRepository(url)).rejects.toThrow('search_path');
    await queryPostgres(url, 'CREATE SCHEMA batch');
    await (await openForTest(url)).db.jobInstance.create(instance('a'));
    expect(await queryPostgres(url, 'SELECT key FROM batch.job_instance')).toEqual([{ key: 'a' }]);
    await expect(openRepository(`${url}?schema=other`)).rejects.toThrow('SET search_path = other');
  });

  it('needs no right beyond its own schema', async () => {
    const { url, role, repository } = await openInOwnSchema();
    await repository.db.jobInstance.create(instance('a'));
    expect(await queryPostgres(url, `SELECT key FROM ${role}.job_instance`)).toEqual([{ key: 'a' }]);
  });

  it('frees the locks of a transaction that has gone silent', async () => {
    const url = await freshPostgres();
    const [frozen, other] = [await openForTest(url), await openForTest(url)];
    const outcome = frozen.transaction(async (db) => {
      await db.jobInstance.create(instance('contested'));
      await other.db.jobInstance.create(instance('contested'));
    });
    expect(isOutage(await outcome.catch((error) => error))).toBe(true);
    expect(await frozen.db.jobInstance.findMany()).toMatchObject([{ id: 2 }]);
  });

  it('names the setting to raise when the server has no connection to spare', async () => {
    const { url, role, repository } = await openInOwnSchema();
    await queryPostgres(url, `ALTER ROLE ${role} CONNECTION LIMIT 0`);
    for (const query of [() => repository.now(), () => repository.db.jobInstance.count()])
      expect((await query().catch(inPlainWords)).message).toContain('raise its max_connections');
  });

  it('reports an outage while the server is away, and works when it is back', async () => {
    const server = await startPostgres({ fsync: false });
    onTestFinished(() => server.stop());
    const repository = await openForTest(server.url);
    const failure = (work) => work.then(() => 'no failure', isOutage);
    await Promise.all([repository.now(), repository.db.jobInstance.create(instance('before'))]);

    for (const interrupt of [server.restart, server.crash]) {
      const cutShort = repository.transaction(async (db) => {
        await db.jobInstance.create(instance('undone'));
        await interrupt();
        await db.jobInstance.count();
      });
      expect(await failure(cutShort)).toBe(true);
      expect(await repository.db.jobInstance.findMany()).toMatchObject([{ key: 'before' }]);
    }

    await server.stop();
    const attempts = [repository.now(), repository.db.jobInstance.count(), repository.transaction(async () => {})];
    expect(await Promise.all([...attempts, openRepository(server.url)].map(failure))).toEqual([true, true, true, true]);
  });
});

it.skipIf(!hasPostgres)('outlives a connection that is ended just as the pool hands it out', async () => {
  const url = await freshPostgres();
  const adapter = await (await connectPostgres(url)).adapter.connect();
  const client = await adapter.underlyingDriver().connect();
  const ended = new Promise((resolve) => client.on('end', resolve));
  await queryPostgres(url, 'SELECT pg_terminate_backend($1)', [client.processID]);
  await ended;
  client.release(true);
  expect((await adapter.queryRaw({ sql: 'SELECT 1', args: [], argTypes: [] })).rows).toEqual([[1]]);
  await adapter.dispose();
});
