import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createClient } from '../../engine/client/index.ts';
import { clockIn } from '../../engine/spring/tables/clock.ts';
import type { Role } from '../../engine/views/access.ts';
import { runCli } from '../support/cli.ts';
import { hasPostgres } from '../support/postgres.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { PARAMETERS, restore, TIME_ZONE, VALUES } from './support.ts';

const refused = (code: string) => ({ body: { code } });
const ECHO = 'console.log(JSON.stringify([process.argv.slice(1), process.env.BATCHYARD_PORT])); process.exit(3)';

describe.skipIf(!hasPostgres)('a server with Spring Batch sources', () => {
  const silent = createServer((socket) => socket.on('error', () => {}).unref());
  let server: TestServer;
  let database: Awaited<ReturnType<typeof restore>>;

  async function as(role: Role, jobs?: string[], source = 'billing') {
    const { token } = await server.client.admin.createToken({ role, jobs });
    return { ...createClient({ url: server.url, token, source }), token };
  }

  beforeAll(async () => {
    database = await restore('postgres', 5);
    await once(silent.listen(0, '127.0.0.1'), 'listening');
    const jobs = { load: { launch: [process.execPath, '-e', ECHO, '--'], parameters: PARAMETERS } };
    const spring = {
      billing: { url: database.url, timeZone: TIME_ZONE, control: true, jobs },
      misnamed: { url: database.url, tablePrefix: 'OTHER_' },
      away: { url: `postgres://someone:hidden@127.0.0.1:${silent.address().port}/batch` },
    };
    server = await startServer({ config: { spring } });
  });
  afterAll(async () => {
    await server.stop();
    silent.close();
  });

  test('a source that does not answer says so, while the others go on', async () => {
    const [away, billing, misnamed] = [
      await as('viewer', undefined, 'away'),
      await as('viewer'),
      await as('viewer', undefined, 'misnamed'),
    ];
    const waiting = Promise.all(
      Array.from({ length: 10 }, () => away.explorer.overview().catch((error) => error.body)),
    );
    expect((await billing.explorer.executions()).items).toHaveLength(7);
    expect((await server.client.explorer.executions()).items).toEqual([]);
    await expect(misnamed.explorer.jobs()).rejects.toThrow('table prefix "OTHER_"');
    for (const body of await waiting)
      expect(body).toEqual({ code: 'unavailable', message: expect.stringContaining('source away') });
    const { items } = await billing.sources.list();
    expect(items.map(({ name, problem }) => [name, problem !== null])).toEqual([
      ['billing', false],
      ['misnamed', true],
      ['away', true],
    ]);
    expect(JSON.stringify(items) + server.process.output()).not.toContain('hidden');
  });

  test("roles hold, and name a source's jobs with the source", async () => {
    const viewer = await as('viewer');
    expect(await viewer.explorer.execution(4)).toMatchObject({ context: null, failure: { errors: [] } });
    await expect(viewer.operator.abandon(4)).rejects.toMatchObject(refused('forbidden'));
    await expect((await as('operator', ['load'])).explorer.executions()).rejects.toMatchObject(refused('not-found'));

    const { explorer, operator, sources } = await as('operator', ['billing/spread', 'load']);
    expect((await sources.list()).items).toMatchObject([{ name: 'billing' }]);
    expect((await explorer.executions()).items.map(({ id }) => id)).toEqual([7, 6]);
    await expect(explorer.execution(4)).rejects.toMatchObject(refused('forbidden'));
    expect(await operator.bulk({ action: 'abandon', ids: [4] })).toMatchObject([{ refusal: { code: 'forbidden' } }]);
    expect((await operator.abandon(7)).status).toBe('ABANDONED');
    expect((await server.client.admin.audit({ action: 'abandon', limit: 1 })).items).toMatchObject([
      { job: 'billing/spread', executionId: 7, outcome: 'done' },
    ]);
  });

  test('a command gets each parameter as one argument, and none of our settings', async () => {
    const { operator } = await as('operator');
    const error = await operator
      .launch('load', { parameters: { ...VALUES, label: 'a b; $(c)' } })
      .catch((error) => error);
    const [, output] = /exit code 3 .* Its output is in (.*)\.$/.exec(error.message) ?? [];
    expect(output).toContain(join(server.folder, '.batchyard/spring/billing'));
    const [args, port] = JSON.parse(readFileSync(output, 'utf8'));
    expect(args).toEqual(
      expect.arrayContaining(['label=a b; $(c),java.lang.String,true', 'failAt=0,java.lang.Long,false']),
    );
    expect([args.length, port]).toEqual([6, null]);
    await expect(operator.restart(4, { parameters: { label: 'other' } })).rejects.toMatchObject(
      refused('invalid-parameters'),
    );
  });

  test('a failure raises an alert, even if the clock of its JVM is behind', async () => {
    const now = clockIn(TIME_ZONE).literal(Date.now() + 1000);
    await database.sql(`INSERT INTO BATCH_JOB_EXECUTION (JOB_EXECUTION_ID, VERSION, JOB_INSTANCE_ID, CREATE_TIME, END_TIME, STATUS)
      SELECT 8, 1, JOB_INSTANCE_ID, CREATE_TIME - interval '1 hour', ${now}, 'FAILED' FROM BATCH_JOB_EXECUTION WHERE JOB_EXECUTION_ID = 5`);
    await expect
      .poll(async () => (await server.client.alerts.list()).items, { timeout: 90_000, interval: 250 })
      .toContainEqual(
        expect.objectContaining({ kind: 'failed', job: 'billing/load', path: '/executions/8?source=billing' }),
      );
  }, 100_000);

  test('the command line reads a source by its URL, or by its name on a server', async () => {
    const { token, explorer } = await as('operator');
    const local = await runCli(server.folder, [
      'show',
      '2',
      '--spring',
      database.url,
      '--time-zone',
      TIME_ZONE,
      '--json',
    ]);
    expect({ ...JSON.parse(local.stdout), obstacles: null }).toEqual({
      ...(await explorer.execution(2)),
      obstacles: null,
    });
    const remote = await runCli(server.folder, [
      'executions',
      '--spring',
      'billing',
      '--job',
      'spread',
      '--url',
      server.url,
      '--token',
      token,
    ]);
    expect(remote.stdout).toMatch(/6 +spread +COMPLETED/);
    expect(await runCli(server.folder, ['executions', '--spring', 'jdbc:postgresql://host/db'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('without "jdbc:"'),
    });
  });
});
