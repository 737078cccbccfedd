import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openEngine } from '../../engine/host/engine.ts';
import { queueAt } from '../../engine/host/remote/queue.ts';
import { startCli } from '../support/cli.ts';
import { signalRunner } from '../support/host-process.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/postgres.ts';
import { startProxy } from '../support/proxy.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { freshRepositoryUrl, scratchFolder } from '../support/repositories.ts';
import { upTo } from './support.ts';

const JOBS = join(import.meta.dirname, 'jobs');
const WORKER_DATA = join(import.meta.dirname, '../../node_modules/.cache/batchyard/workers');
const SLOW = { timeout: 90_000 };
const until = (look) => expect.poll(look, { timeout: 80_000, interval: 100 });

/** A server in this process, and real `batchyard worker` processes. */
async function fleet({ kind = 'postgres', queueUrl = undefined, leaseSeconds = 15 } = {}) {
  const folder = scratchFolder();
  const [databaseUrl, url] = [await freshRepositoryUrl(kind), await freshPostgres()];
  await queryPostgres(url, 'CREATE TABLE target (id int, by text)');
  const secret = 'shared by all';
  const engine = await openEngine({
    jobs: JOBS,
    data: folder,
    databaseUrl,
    queueUrl,
    secret,
    resident: true,
    onError: () => {},
  });
  const gate = join(folder, 'gate');
  const open = () => writeFileSync(gate, '');
  onTestFinished(() => engine.close());
  const logOf = async (run) =>
    (await engine.explorer.logs(run.id, { limit: 1000 })).items.map(({ message }) => message).join('\n');
  return {
    ...engine,
    folder,
    open,
    logOf,
    rows: () => queryPostgres(url, 'SELECT id, by FROM target ORDER BY id'),
    ids: async () => (await queryPostgres(url, 'SELECT id FROM target ORDER BY id')).map(({ id }) => id),
    launch: (job, parameters = {}) => engine.operator.launch(job, { parameters: { url, gate, ...parameters } }),
    end: ({ id }) => engine.operator.waitForEnd(id),
    partitionsOf: async ({ id, steps }) => (await engine.explorer.partitions(id, steps[0].id, {})).items,
    /** Waits until a record is held, and says where. */
    async holder(run, id) {
      const pattern = new RegExp(`Holding ${id} on (\\w+) \\d+ in (\\d+)`);
      await until(() => logOf(run)).toMatch(pattern);
      const [, name, pid] = pattern.exec(await logOf(run));
      return { name, pid: Number(pid) };
    },
    async worker(name, env = {}) {
      const worker = startCli(folder, ['worker', '--name', name, '--concurrency', '1'], {
        WORKER: name,
        BATCHYARD_JOBS: JOBS,
        // Its runners outlive it by a moment, and would write their cache into a folder that is being removed.
        BATCHYARD_DATA: WORKER_DATA,
        BATCHYARD_DATABASE_URL: databaseUrl,
        BATCHYARD_QUEUE_URL: queueUrl,
        BATCHYARD_SECRET: secret,
        BATCHYARD_LEASE_SECONDS: String(leaseSeconds),
        ...env,
      });
      onTestFinished(async () => void (worker.child.kill('SIGKILL') && (await worker.ended)));
      await worker.printed(/is ready/);
      return worker;
    },
  };
}

describe.skipIf(!hasPostgres)('workers', SLOW, () => {
  test("a killed worker's partition moves to another, from its last commit", async () => {
    const yard = await fleet();
    const [a, b] = await Promise.all([yard.worker('a'), yard.worker('b')]);
    const run = await yard.launch('partitions', { hold: [250, 750], token: 'hunter2-hunter2' });
    const [victim, other] = [await yard.holder(run, 250), await yard.holder(run, 750)];
    expect((await yard.fleet()).workers.map(({ work }) => work.length)).toEqual([1, 1]);
    ({ a, b })[victim.name].child.kill('SIGKILL');
    await until(() => signalRunner(victim.pid, 0)).toBe(false);
    yard.open();

    const ended = await yard.end(run);
    expect(ended).toMatchObject({ status: 'COMPLETED', steps: [{ writeCount: 1000, provisional: false }] });
    expect(await yard.ids()).toEqual(upTo(1000));
    expect((await yard.partitionsOf(ended)).filter(({ name }) => name.endsWith('0'))).toMatchObject([
      { status: 'FAILED', writeCount: 200, failure: { kind: 'died' } },
      { status: 'COMPLETED', writeCount: 300, worker: expect.stringMatching(`^${other.name}/`) },
    ]);
    expect((await yard.fleet()).workers.find(({ name }) => name === victim.name).state).toBe('lost');
    expect(await yard.logOf(run)).toContain('partition0 has lost its worker');
    expect(await yard.logOf(run)).not.toContain('hunter2');
  });

  test('a frozen worker that wakes after its successor commits nothing', async () => {
    const yard = await fleet({ leaseSeconds: 3 });
    const a = await yard.worker('a');
    const run = await yard.launch('partitions', { hold: [250] });
    const { pid } = await yard.holder(run, 250);
    a.child.kill('SIGSTOP');
    signalRunner(pid, 'SIGSTOP');
    onTestFinished(() => void signalRunner(pid, 'SIGKILL'));
    yard.open();
    await yard.worker('b', { BATCHYARD_LEASE_SECONDS: '15' });
    expect(await yard.end(run)).toMatchObject({ status: 'COMPLETED', steps: [{ writeCount: 1000 }] });
    signalRunner(pid, 'SIGCONT');
    a.child.kill('SIGCONT');
    await until(() => signalRunner(pid, 0)).toBe(false);
    expect(await yard.ids()).toEqual(upTo(1000));
  });

  test.each(['partitions', 'whole'])('a worker drains on SIGTERM, and another goes on with its %s', async (job) => {
    const yard = await fleet();
    const a = await yard.worker('a');
    const run = await yard.launch(job, { hold: [250] });
    await yard.holder(run, 250);
    a.child.kill('SIGTERM');
    await until(async () => (await yard.fleet()).workers[0].state).toBe('draining');
    yard.open();
    expect((await a.ended).code).toBe(0);
    await yard.worker('b');
    const newest = async () => (await yard.explorer.executions({ instanceId: run.instanceId })).items[0];
    await until(async () => (await newest()).status).toBe('COMPLETED');
    expect(await yard.ids()).toEqual(upTo(1000));
    expect((await yard.fleet()).workers.map(({ name }) => name)).toEqual(['b']);
  });

  test('a worker that drains while its repository is away hands its run over once that is back', async () => {
    const yard = await fleet();
    const proxy = await startProxy(yard.settings.databaseUrl);
    onTestFinished(() => proxy.close());
    const a = await yard.worker('a', {
      BATCHYARD_DATABASE_URL: proxy.url,
      BATCHYARD_QUEUE_URL: yard.settings.queueUrl,
    });
    const run = await yard.launch('whole', { hold: [250] });
    await yard.holder(run, 250);
    const comeBack = proxy.block();
    a.child.kill('SIGTERM');
    await a.printed(/Draining.*The repository does not answer\. Runs wait/s);
    comeBack();
    await until(async () => (await yard.fleet()).workers[0].state).toBe('draining');
    yard.open();
    expect((await a.ended).code).toBe(0);
    await until(async () => (await yard.explorer.execution(run.id)).attempts.map(({ status }) => status)).toEqual([
      'STOPPED',
      'STARTING',
    ]);
  });

  test('a remote job waits for a worker, on SQLite too, and moves when that one dies', async () => {
    const yard = await fleet({ kind: 'sqlite' });
    const run = await yard.launch('whole', { hold: [250] });
    expect(run.waitsFor).toBe('No worker has taken it yet.');
    const a = await yard.worker('a');
    const { pid } = await yard.holder(run, 250);
    a.child.kill('SIGKILL');
    await until(() => signalRunner(pid, 0)).toBe(false);
    yard.open();
    await yard.worker('b');
    await until(async () => (await yard.explorer.execution(run.id)).attempts.map(({ status }) => status)).toEqual([
      'FAILED',
      'COMPLETED',
    ]);
    expect(await yard.rows()).toEqual(upTo(1000).map((id) => ({ id, by: id <= 200 ? 'a 0' : 'b 0' })));
    expect((await yard.end(await yard.launch('chunks'))).failure.message).toContain('set BATCHYARD_QUEUE_URL');
  });

  test('a launch offers its run on the queue, once however many wait, and a worker takes the offer', async () => {
    const yard = await fleet();
    const queue = (await queueAt(yard.settings.queueUrl, yard.repository, () => {})).openQueue();
    onTestFinished(() => queue.close());
    const runs = [await yard.launch('whole'), await yard.launch('whole', { exitAt: -1 })];
    await until(() => queue.getWaitingCount()).toBe(1);
    await yard.worker('a');
    for (const run of runs) expect((await yard.end(run)).status).toBe('COMPLETED');
    await until(() => queue.getWaitingCount()).toBe(0);
  });

  test('a worker with other code or another secret refuses, and says why', async () => {
    const yard = await fleet();
    const jobs = join(yard.folder, 'jobs');
    cpSync(JOBS, jobs, { recursive: true });
    appendFileSync(join(jobs, 'shared/load.ts'), '// Changed\n');
    await yard.worker('a', { BATCHYARD_JOBS: jobs, BATCHYARD_SECRET: 'another' });
    const failureOf = async (parameters) =>
      (await yard.end(await yard.launch('partitions', parameters))).failure.message;
    expect(await failureOf({ token: 'hunter2-hunter2' })).toContain("Give it the servers' BATCHYARD_SECRET");
    const whole = await yard.launch('whole');
    await until(async () => (await yard.explorer.execution(whole.id)).waitsFor).toMatch(/^Worker a cannot take it/);
    await yard.worker('b', { BATCHYARD_JOBS: jobs });
    expect(await failureOf({ exitAt: -1 })).toMatch(/^No worker can run this step/);
    await until(async () => yard.logOf((await yard.explorer.executions({ limit: 1 })).items[0])).toMatch(
      /Worker b refuses the work. Its code for partitions .* differs/,
    );
    expect(await yard.ids()).toEqual([]);
  });

  test('with no worker, a step says so, can be stopped, and does not wait for ever', async () => {
    const yard = await fleet();
    const run = await yard.launch('partitions');
    await until(async () => (await yard.explorer.execution(run.id)).steps[0]?.waitsFor).toContain(
      'No worker is running',
    );
    await yard.operator.stop(run.id);
    expect((await yard.end(run)).status).toBe('STOPPED');
    expect((await yard.end(await yard.launch('impatient'))).failure.message).toContain('waited 0.1 s in vain');
  });

  test('a partition that ends every process that runs it fails the step', async () => {
    const yard = await fleet();
    await yard.worker('a');
    const ended = await yard.end(await yard.launch('partitions', { exitAt: 75 }));
    expect(ended.failure).toMatchObject({
      kind: 'died',
      partition: 'partition0',
      message: expect.stringContaining('lost 5 times'),
    });
    expect(await yard.ids()).toEqual([...upTo(50), ...upTo(1000, 501)]);
  });

  test.skipIf(!hasRedis).each(['chunks', 'partitions'])('%s go on after Redis has lost every message', async (job) => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const yard = await fleet({ queueUrl: redis.url });
    await yard.worker('a');
    const run = await yard.launch(job, { hold: [250] });
    await yard.holder(run, 250);
    await redis.crash();
    yard.open();
    expect((await yard.end(run)).status).toBe('COMPLETED');
    expect(await yard.rows()).toEqual(upTo(1000).map((id) => ({ id, by: 'a 0' })));
    expect(await yard.logOf(run)).toContain('The first');
  });

  test('threads of the runner process items from the job file', async () => {
    const yard = await fleet({ kind: 'sqlite' });
    const run = await yard.end(await yard.launch('threads'));
    const rows = await yard.rows();
    expect(rows.map(({ id }) => id)).toEqual(upTo(1000));
    expect(rows.filter(({ by }) => by === 'server 0')).toEqual([]);
    expect(await yard.logOf(run)).toContain('The first');
    expect((await yard.end(await yard.launch('threads', { exitAt: 5 }))).failure.message).toContain(
      "A processor's thread failed",
    );
  });
});
