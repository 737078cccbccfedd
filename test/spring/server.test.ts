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

const TO_ANOTHER_PREFIX = `CREATE SCHEMA jobs; DO $$ DECLARE name text; BEGIN
  FOR name IN SELECT relname FROM pg_class WHERE relname LIKE 'batch%' AND relkind IN ('r', 'S') LOOP
    EXECUTE format('ALTER TABLE %I SET SCHEMA jobs; ALTER TABLE jobs.%1$I RENAME TO %I', name, replace(name, 'batch', 'nightly'));
  END LOOP; END $$`;

describe.skipIf(!hasPostgres)('a server with Spring Batch sources', () => {
  const silent = createServer((socket) => socket.on('error', () => {}).unref());
  let server: TestServer;
  let flags: string[];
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
    const renamed = await restore('postgres', 6);
    await renamed.sql(TO_ANOTHER_PREFIX);
    flags = ['--spring', renamed.url, '--table-prefix', 'jobs.NIGHTLY_', '--time-zone', TIME_ZONE];
    const alerts = { tooLongSeconds: { 'billing/import': 60 } };
    server = await startServer({ config: { spring, alerts }, flags });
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
      ['spring', false],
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

  test('`serve --spring URL` attaches a source, read-only, whose tables have a prefix and a schema', async () => {
    const { explorer, operator, sources } = await as('operator', undefined, 'spring');
    expect(await sources.get('spring')).toMatchObject({
      version: 6,
      missingIndexes: expect.arrayContaining([
        expect.stringContaining('NIGHTLY_STEP_EXEC_IX ON jobs.NIGHTLY_STEP_EXECUTION'),
      ]),
    });
    expect((await explorer.jobs()).items.map(({ name }) => name)).toEqual(['load', 'spread']);
    expect(await explorer.execution(1)).toMatchObject({ parameters: { label: 'whole' }, context: { share: 0.25 } });
    await expect(operator.abandon(5)).rejects.toMatchObject(refused('forbidden'));
    expect((await runCli(server.folder, ['executions', '--status', 'failed', ...flags])).stdout).toMatch(
      /7 +spread +FAILED/,
    );
  });

  test('alerts tell of a failure, even by a clock that is behind, a recovery, an odd volume and a long run', async () => {
    const at = (seconds: number) => clockIn(TIME_ZONE).literal(Date.now() + seconds * 1000);
    const run = (id: number, instance: number, status: string, began: number, ended: number, records = 1000) =>
      `INSERT INTO BATCH_JOB_INSTANCE VALUES (${instance}, 0, 'import', '${instance}') ON CONFLICT DO NOTHING;
       INSERT INTO BATCH_JOB_EXECUTION (JOB_EXECUTION_ID, JOB_INSTANCE_ID, STATUS, CREATE_TIME, START_TIME, END_TIME)
         VALUES (${id}, ${instance}, '${status}', ${at(began)}, ${at(began)}, ${at(ended)});
       INSERT INTO BATCH_STEP_EXECUTION (STEP_EXECUTION_ID, JOB_EXECUTION_ID, VERSION, STEP_NAME, STATUS, CREATE_TIME, READ_COUNT)
         VALUES (${id}, ${id}, 1, 'copy', '${status}', ${at(began)}, ${records});`;
    await database.sql(
      [
        ...[101, 102, 103, 104, 105].map((id) => run(id, id, 'COMPLETED', 0, 1)),
        run(106, 106, 'FAILED', -3600 * 24 * 3650, 2),
        run(107, 106, 'COMPLETED', 2, 3),
        run(108, 108, 'COMPLETED', 3, 4, 10),
        run(109, 109, 'STARTED', -61, 0),
      ].join(''),
    );
    const alerts = async () => (await server.client.alerts.list({ job: 'billing/import' })).items.reverse();
    await expect.poll(alerts, { timeout: 90_000, interval: 250 }).toMatchObject([
      { kind: 'failed', path: '/executions/106?source=billing' },
      { kind: 'recovered', message: 'Execution 107 has completed what execution 106 left.' },
      { kind: 'unusual', message: 'Execution 108 completed. Read 10 records, against the usual 1,000.' },
      { kind: 'too-long', message: 'Execution 109 is still running after 60 s.' },
    ]);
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
    const { stdout } = await runCli(server.folder, ['show', '7', ...flags]);
    expect([stdout.includes('Failed in'), stdout.includes('batchyard ')]).toEqual([true, false]);
    expect(await runCli(server.folder, ['executions', '--spring', 'jdbc:postgresql://host/db'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('without "jdbc:"'),
    });
  });
});
