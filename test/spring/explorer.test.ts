import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { attachSpring, type SpringSource } from '../../engine/spring/source.ts';
import { ExecutionDetail, type ExecutionQuery } from '../../engine/views/execution.ts';
import { Overview } from '../../engine/views/overview.ts';
import { SpringSourceConfig } from '../../engine/views/spring-config.ts';
import { CASES, DATABASES, dumpPath, figuresOf, PARAMETERS, restore, TIME_ZONE, VALUES } from './support.ts';

const refused = (code: string) => ({ body: { code } });

// Executions: 1 completed; 2 failed, and 3 its restart; 4 and 5 failed; 6 and 7 are partitioned, and 7 failed.
describe.each(CASES.filter(({ database }) => DATABASES[database].installed))('$name', ({ version, database, name }) => {
  const report = readFileSync(dumpPath(`${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  let sql: (text: string) => Promise<Record<string, unknown>[]>;
  let source: SpringSource;
  let controlled: SpringSource;
  const ids = async (query: ExecutionQuery, within?: string[]) =>
    (await source.explorer.executions(query, within)).items.map(({ id }) => id);

  beforeAll(async () => {
    const restored = await restore(database, version);
    sql = restored.sql;
    const config = {
      url: restored.url,
      timeZone: TIME_ZONE,
      jobs: { load: { launch: ['false'], parameters: PARAMETERS } },
    };
    source = attachSpring(name, SpringSourceConfig.parse(config), '');
    controlled = attachSpring(name, SpringSourceConfig.parse({ ...config, control: true }), '');
    vi.setSystemTime(report[0].endedAt + 60_000);
  });
  afterAll(async () => {
    vi.useRealTimers();
    await Promise.all([source.close(), controlled.close()]);
  });

  test("the figures are those that Spring's JobExplorer gave", async () => {
    expect(await figuresOf(source.explorer)).toEqual(report);
  });

  test('an execution has its parameters, attempts, errors and context', async () => {
    const failed = ExecutionDetail.parse(await source.explorer.execution(2));
    expect(failed).toMatchObject({
      parameters: { ...VALUES, label: 'mended', failAt: 35, password: '••••••' },
      identifying: ['count', 'day', 'label', 'share'],
      latest: false,
      attempts: [{ id: 2 }, { id: 3, attempt: 2, status: 'COMPLETED' }],
      failure: { step: 'copy' },
      reconciliation: [{ step: 'copy', attempts: 2, complete: true, writeCount: 49 }],
    });
    expect(failed.failure?.errors[0].name).toMatch(/^org\.springframework\..*Exception$/);
    expect((await source.explorer.execution(7)).failure).toMatchObject({
      step: 'spread',
      partition: expect.stringMatching(/^copy:part/),
    });
    expect((await source.explorer.execution(1)).context).toMatchObject({
      text: 'Grüße 🙂',
      long: 'x'.repeat(3000),
      big: '9007199254740993',
      share: 0.25,
      list: ['a', 'b'],
      map: { n: 7 },
      price: '-12.05',
      date: '1970-01-02T00:00:00.000Z',
      ...(version > 4 && { day: '2027-01-31', other: '<java.lang.StringBuilder>' }),
    });
    await expect(source.explorer.execution(8)).rejects.toMatchObject(refused('not-found'));
    await expect(source.explorer.logs(1)).rejects.toThrow('keeps no logs');
  });

  test('filters and pages', async () => {
    const [from, to] = [report[3], report[1]].map(({ createdAt }) => new Date(createdAt).toISOString());
    expect(await ids({ from, to })).toEqual([5, 4]);
    expect(await ids({ job: 'load', status: ['FAILED'] })).toEqual([5, 4, 2]);
    expect(await ids({ job: 'load' }, ['spread'])).toEqual([]);
    expect(await ids({ parameter: 'label=mended' })).toEqual([3, 2]);
    expect(await ids({ parameter: '45' })).toEqual([5]);
    expect(await ids({ parameter: 'day=2027-01-31' })).toHaveLength(7);
    for (const parameter of ['hunter22', 'label=0', "x\\' OR 1=1 -- ?"]) expect(await ids({ parameter })).toEqual([]);
    expect(await ids({ sameCauseAs: 4 })).toEqual([5, 4]);
    const { next } = await source.explorer.executions({ limit: 3 });
    expect(await ids({ limit: 3, after: next })).toEqual([4, 3, 2]);
  });

  test('the overview, jobs, instances and trends', async () => {
    const { failures, outcomes } = Overview.parse(await source.explorer.overview());
    expect(failures.map(({ job, count, newest }) => [job, count, newest.id])).toEqual([
      ['spread', 1, 7],
      ['load', 2, 5],
    ]);
    expect(outcomes.reduce((sum, { failed }) => sum + failed, 0)).toBe(4);
    expect((await source.explorer.overview(['spread'])).outcomes.reduce((sum, { failed }) => sum + failed, 0)).toBe(1);
    const jobs = (await source.explorer.jobs()).items;
    expect(jobs.map(({ name, state, recent }) => [name, state, recent.length])).toEqual([
      ['load', 'history-only', 5],
      ['spread', 'history-only', 2],
    ]);
    const { items } = await source.explorer.instances('load');
    expect(items.map(({ parameters, attempts }) => [parameters.label, attempts.length])).toEqual([
      ['late', 1],
      ['early', 1],
      ['mended', 2],
      ['whole', 1],
    ]);
    expect((await source.explorer.jobHistory('load')).steps).toMatchObject([
      { name: 'prepare', runs: 4 },
      { name: 'copy', runs: 5, failures: 3, writeCount: { min: 49, max: 49 } },
    ]);
  });

  test('a launch is planned by the key that Spring made', async () => {
    const plan = (values: object) => controlled.operator.planLaunch('load', { parameters: { ...VALUES, ...values } });
    expect(await plan({ label: 'whole' })).toEqual({ outcome: 'already-complete', executionId: 1 });
    expect(await plan({ label: 'late', failAt: 1 })).toEqual({ outcome: 'resume', executionId: 5 });
    expect(await plan({ label: 'new' })).toEqual({ outcome: 'start', executionId: null });
    const wrong = await plan({ '--debug': 'x', count: '1.5', day: '2027-02-30' }).catch((error) => error.body.fields);
    expect(Object.keys(wrong).sort()).toEqual(['--debug', 'count', 'day', 'label']);
    if (version > 4) await expect(plan({ label: 'a,java.net.URL' })).rejects.toThrow('comma');
  });

  test('the suggested indexes can be made, and are then no longer suggested', async () => {
    const detail = await source.detail();
    expect(detail.version).toBe(version);
    expect(detail.missingIndexes.length).toBeGreaterThan(3);
    for (const statement of detail.missingIndexes) await sql(statement);
    expect((await source.detail()).missingIndexes).toEqual([]);
  });

  test('stop, mark as failed and abandon write what a JVM expects, and only with control', async () => {
    const running = `SET STATUS = 'STARTED', END_TIME = NULL, VERSION = 1 WHERE JOB_EXECUTION_ID = 7 AND STATUS = 'FAILED'`;
    await sql(`UPDATE BATCH_JOB_EXECUTION ${running}; UPDATE BATCH_STEP_EXECUTION ${running}`);
    const rows = async (table: string) =>
      (
        await sql(
          `SELECT CONCAT(STATUS, ' ', VERSION) AS state FROM BATCH_${table}_EXECUTION WHERE JOB_EXECUTION_ID = 7 AND STATUS <> 'COMPLETED'`,
        )
      ).map(({ state }) => state);
    const { lastSignOfLife } = await source.explorer.execution(7);
    const { operator } = source;
    for (const act of [
      () => operator.stop(7),
      () => operator.abandon(5),
      () => operator.restart(5),
      () => operator.launch('load'),
      () => source.markFailed(7, { lastSignOfLife }),
    ]) {
      await expect(act()).rejects.toMatchObject(refused('forbidden'));
    }

    const stopping = await controlled.operator.stop(7);
    expect([await rows('JOB'), await rows('STEP')]).toEqual([['STOPPING 2'], Array(4).fill('STARTED 1')]);
    await expect(controlled.operator.abandon(7)).rejects.toMatchObject(refused('conflict'));
    await expect(controlled.markFailed(7, { lastSignOfLife })).rejects.toMatchObject(refused('needs-confirmation'));
    const failed = await controlled.markFailed(7, { lastSignOfLife: stopping.lastSignOfLife });
    expect([await rows('JOB'), await rows('STEP')]).toEqual([['FAILED 3'], Array(4).fill('FAILED 2')]);
    expect(failed).toMatchObject({ failure: { kind: 'died' }, endedAt: new Date().toISOString() });
    await controlled.operator.abandon(7);
    expect(await rows('JOB')).toEqual(['ABANDONED 4']);
    await expect(controlled.operator.stop(1)).rejects.toMatchObject(refused('not-running'));
  });

  test("a running step's throughput is sampled from its counters", async () => {
    const stepId = (await source.explorer.execution(4)).steps[1].id;
    const reach = async (records: number, second: number) => {
      await sql(`UPDATE BATCH_STEP_EXECUTION SET STATUS = 'STARTED', READ_COUNT = ${records}, START_TIME = '2027-06-01 09:30:00',
        LAST_UPDATED = '2027-06-01 09:30:${second}' WHERE STEP_EXECUTION_ID = ${stepId}`);
      vi.setSystemTime(`2027-06-01T00:00:${second}Z`);
      return source.explorer.step(4, stepId);
    };
    expect((await reach(1000, 10)).recordsPerSecond).toBe(100);
    expect(await reach(7000, 30)).toMatchObject({
      recordsPerSecond: 300,
      samples: [
        { atMs: 10_000, records: 1000 },
        { atMs: 30_000, records: 6000 },
      ],
    });
    vi.setSystemTime('2027-06-01T01:00:00Z');
    expect((await source.explorer.step(4, stepId)).recordsPerSecond).toBeNull();
  });

  test('filters and pages reach executions that lie far behind the newest', async () => {
    // These are as old as execution 5, and of the other job.
    const series = database === 'mariadb' ? 'seq_8_to_5007' : 'generate_series(8, 5007) AS seq';
    await sql(`INSERT INTO BATCH_JOB_EXECUTION (JOB_EXECUTION_ID, JOB_INSTANCE_ID, CREATE_TIME, STATUS)
      SELECT seq, b.JOB_INSTANCE_ID, a.CREATE_TIME, 'STOPPED' FROM ${series}, BATCH_JOB_EXECUTION a, BATCH_JOB_EXECUTION b
      WHERE a.JOB_EXECUTION_ID = 5 AND b.JOB_EXECUTION_ID = 6`);
    const pages = async (query: ExecutionQuery) => {
      const { items, next } = await source.explorer.executions({ ...query, limit: 3 });
      return [items.map(({ id }) => id), await ids({ ...query, limit: 3, after: next })];
    };
    for (const to of [undefined, '2199-01-01T00:00:00Z']) {
      expect(await pages({ job: 'load', to })).toEqual([
        [5, 4, 3],
        [2, 1],
      ]);
      expect(await ids({ parameter: 'label=mended', to })).toEqual([3, 2]);
    }
    expect((await pages({ job: 'spread', to: '2199-01-01T00:00:00Z' })).flat()).toEqual([7, 6, 5007, 5006, 5005, 5004]);
  });
});
