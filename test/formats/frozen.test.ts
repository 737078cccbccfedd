// What released versions stored must open whole. If this fails, migrate the old data: never freeze a release again.
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { jsonLinesReader } from 'batchyard';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SignIn } from '../../engine/access/sign-in.ts';
import { version } from '../../engine/config/package.ts';
import { identityOf } from '../../engine/define/instance-key.ts';
import { startDispatcher } from '../../engine/host/schedules/scheduler.ts';
import { ExecutionDetail, StepDetail } from '../../engine/views/execution.ts';
import { items } from '../io/files/support.ts';
import { expectCompleted, mariadb, postgres, sqlite } from '../io/sql/targets.ts';
import { scratchFolder } from '../support/repositories.ts';
import { eventually } from '../unattended/support.ts';
import { csvFiles, FORMATS, IDENTITY, ROWS } from './jobs.ts';
import { FROZEN, HERE, INCREMENTAL, openSite, SETS, USER } from './site.ts';

const databases = { sqlite, postgres, mariadb };
const inOrder = (rows) => rows.toSorted((a, b) => a.n - b.n);

/** Puts a set's files and databases back, in another folder and on other servers, and opens them. */
async function thaw(frozen, set) {
  const [folder, before] = [realpathSync(scratchFolder()), process.cwd()];
  const read = (name) => readFileSync(join(frozen, name), 'utf8').replaceAll(HERE, folder);
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  for (const [path, content] of Object.entries(JSON.parse(read('files.json')))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content.base64 ? Buffer.from(content.base64, 'base64') : content);
  }
  const repository = await databases[set.repository].create(read('repository.sql'));
  const target = await databases[set.target].create(read('target.sql'));
  // It stands for the same database, though the test's server has another port.
  await target.sql(`UPDATE batchyard_mark SET source = '${identityOf(target.url)}'`);
  const site = await openSite({ ...set, repository: repository.url, target: target.url, broken: false });
  onTestFinished(site.close);
  return {
    ...site,
    sql: target.sql,
    rowsOf: (table) => target.sql(`SELECT n, name FROM ${table} ORDER BY n`),
    newest: async (job) => (await site.explorer.executions({ job })).items[0],
    restart: async ({ id }, request) => site.operator.waitForEnd((await site.operator.restart(id, request)).id),
  };
}

async function showsEveryRun({ explorer, failingJobs, newest }) {
  const { items: runs } = await explorer.executions();
  expect(runs).toHaveLength(failingJobs.length + 3);
  for (const { id, steps } of runs) {
    ExecutionDetail.parse(await explorer.execution(id));
    for (const step of steps) StepDetail.parse(await explorer.step(id, step.id));
  }
  const flow = await newest('flow');
  expect(flow).toMatchObject({
    parameters: { day: '2027-01-05', password: '••••••' },
    startedBy: { name: 'ann' },
    failure: { message: 'Broken on purpose.', step: 'move', record: { line: 7 } },
  });
  expect(await explorer.step(flow.id, flow.steps.at(-1).id)).toMatchObject({
    writeCount: 3,
    resumesAt: 'line 6 of in/flawed.csv',
    state: { sum: '8' },
  });
  expect((await explorer.logs(flow.id, { search: 'Prepared' })).items).toHaveLength(1);
  expect((await explorer.executions({ parameter: 'day=2027-01-05' })).items).toHaveLength(1);
}

async function restartsEveryRun(site) {
  const flow = await site.newest('flow');
  for (const job of site.failingJobs) {
    const { notices, attempts, reconciliation } = expectCompleted(await site.restart(await site.newest(job)));
    const [writeCount, readSkipCount] = job === 'flow' ? [7, 1] : [8, 0];
    expect([job, notices, reconciliation]).toMatchObject([job, [], [{ writeCount, readSkipCount, balanced: true }]]);
    expect(attempts[1].readCount, `${job} goes on where it was`).toBeLessThanOrEqual(4);
  }
  const { items: skipped } = await site.explorer.skipped(flow.id);
  expect(skipped).toMatchObject([{ line: 3, content: 'two,"näme, ""2"""', corrected: true }]);
  const replay = await site.operator.replay(flow.id, { ids: [skipped[0].id] });
  expectCompleted(await site.operator.waitForEnd(replay.id));
  for (const table of ['by_lines', 'by_keys', 'by_values', 'staged', 'staged_too', 'flow'])
    expect(await site.rowsOf(table), table).toEqual(ROWS);
}

async function filesAreWhole() {
  for (const [ending, [reader]] of Object.entries(FORMATS))
    expect(await items(reader(`out/rows.${ending}`)), ending).toEqual(ROWS);
  for (const name of ['split', 'routed', 'finished'])
    expect(inOrder(await items(csvFiles(`out/${name}*`))), name).toEqual(ROWS);
  expect(readdirSync('out').filter((name) => name.startsWith('.'))).toEqual([]);
  // The post that was refused comes again under its old key.
  const posts = await items(jsonLinesReader('posts.jsonl'));
  expect(posts.splice(2, 1)).toEqual([posts[2]]);
  expect(posts.flatMap(({ rows }) => rows)).toEqual(ROWS);
}

async function copiesGoOn(site) {
  const copy = await site.restart(await site.newest('copy-table'), { parameters: { skipLimit: 1 } });
  expect(expectCompleted(copy).steps[0]).toMatchObject({ name: 'copy', writeCount: 3 });
  expect(await site.rowsOf('replaced')).toEqual(ROWS.filter(({ n }) => n !== 6));
  const { steps } = expectCompleted(await site.run('copy-table', { parameters: INCREMENTAL, next: true }));
  expect(steps[1].readCount, 'the rows from the mark on').toBe(2);
}

async function knowsWhatIsComplete({ run }) {
  const parameters = { ...IDENTITY, url: IDENTITY.url.replace('first', 'second') };
  const refusal = { body: { code: 'already-complete' } };
  await expect(run('identity', { parameters })).rejects.toMatchObject(refusal);
  await expect(run('copy-table', { parameters: INCREMENTAL })).rejects.toMatchObject(refusal);
}

async function firesItsSchedule(site) {
  const [schedule] = (await site.schedules.list()).items;
  expect(schedule.rule).toMatchObject({ cron: '30 2 * * MON', timeZone: 'Europe/Berlin', exclude: ['12-24'] });
  await site.schedules.fire('scheduled', schedule.id);
  const dispatcher = startDispatcher(site, console.error);
  dispatcher.wake();
  await eventually(async () => expectCompleted(await site.newest('scheduled'))).finally(() => dispatcher.stop());
}

async function letsItsUsersIn({ repository, settings: { secret } }) {
  const signIn = new SignIn(repository, { url: 'http://localhost', secret, sessionHours: 1, log: console });
  const [cookie] = await signIn.withPassword(USER, '127.0.0.1');
  expect(await signIn.identify(new Headers({ cookie }))).toMatchObject({ role: 'operator', jobs: ['flow'] });
  const authorization = `Bearer ${readFileSync('token', 'utf8')}`;
  expect(await signIn.identify(new Headers({ authorization }))).toMatchObject({ name: 'token:ann', role: 'viewer' });
}

test('each minor release is frozen', () => {
  expect(readdirSync(FROZEN), 'Run `npm run freeze`').toContain(version.replace(/\d+(-.*)?$/, '0'));
});

describe.each(readdirSync(FROZEN))('what %s stored', (release) => {
  for (const [name, set] of Object.entries(SETS)) {
    test.skipIf(!databases[name].installed)(`with ${name} is shown, and goes on to the right totals`, async () => {
      const site = await thaw(join(FROZEN, release, name), set);
      await showsEveryRun(site);
      await restartsEveryRun(site);
      if (set.hasFileJobs) await filesAreWhole();
      await copiesGoOn(site);
      for (const table of ['batchyard_checkpoint', 'batchyard_staged'])
        expect(await site.sql(`SELECT * FROM ${table}`)).toEqual([]);
      await knowsWhatIsComplete(site);
      await firesItsSchedule(site);
      await letsItsUsersIn(site);
    });
  }
});
