import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Courier } from '../../engine/host/remote/courier.ts';
import { queueAt } from '../../engine/host/remote/queue.ts';
import { freshPostgres, hasPostgres } from '../support/postgres.ts';
import { startProxy } from '../support/proxy.ts';
import { freshRepository } from '../support/repositories.ts';
import { BAD, engineFor, GOOD, loadJob } from './load.ts';
import { ALL, eventually, freshTarget, Instance, outcomeOf, SERVER_KINDS, Stage } from './stage.ts';

async function proxied(url: string) {
  const proxy = await startProxy(url);
  onTestFinished(() => proxy.close());
  return proxy;
}

describe.each(SERVER_KINDS)('a target on %s', (kind) => {
  test("loses nothing to a COMMIT that is lost, unanswered or late, be it the claim's or a chunk's", async () => {
    const target = await freshTarget(kind);
    const proxy = await proxied(target.url);
    const fates = { 150: 'lost', 550: 'unanswered', 1000: 'late' };
    const cuts = [proxy.cutAtCommit('unanswered')];
    const engine = await engineFor(loadJob(proxy.url, (id) => fates[id] && cuts.push(proxy.cutAtCommit(fates[id]))));

    const { status, steps, skipped } = await engine.run('load');
    expect(await Promise.all(cuts)).toEqual([true, true, true, true]);
    expect([status, steps[0]?.writeCount]).toEqual(['COMPLETED', GOOD.length]);
    expect(skipped.map(({ number }) => number)).toEqual(BAD);
    expect(await target.ids()).toEqual(GOOD);
  });

  test('that stays away fails the run with provisional counters, which the restart settles', async () => {
    const target = await freshTarget(kind);
    const proxy = await proxied(target.url);
    let outage: Promise<() => void> | undefined;
    const fail = (id: number) => {
      if (id === 750) outage ??= proxy.cutAtCommit('unanswered').then(proxy.block);
    };
    const engine = await engineFor(loadJob(proxy.url, fail, { attempts: 8, maxDelaySeconds: 0.02 }));
    const failed = await engine.run('load');
    expect(failed).toMatchObject({ status: 'FAILED', steps: [{ provisional: true, writeSkipCount: 0 }] });

    (await outage)();
    const { reconciliation, skipped } = await engine.restart(failed);
    expect(reconciliation).toMatchObject([{ readCount: 1000, writeCount: 998, balanced: true, provisional: false }]);
    expect([...(await engine.result(failed)).skipped, ...skipped].map(({ number }) => number)).toEqual(BAD);
    expect(await target.ids()).toEqual(GOOD);
  });
});

describe.skipIf(!hasPostgres)('a repository', () => {
  test('that is away for longer than a lease holds up `run`, and fails nothing', async () => {
    const [proxy, target] = [await proxied(await freshPostgres()), await freshTarget('sqlite')];
    const job = new Instance(target.url);
    const goOn = job.cue(1, 250);
    const run = new Stage({ databaseUrl: proxy.url, env: { BATCHYARD_LEASE_SECONDS: '2' } }).cli(...job.run);
    await job.reached(1);
    const comeBack = proxy.block();
    await run.printed(/The repository does not answer/);
    goOn();
    await eventually(async () => expect(await target.ids()).toEqual(ALL));
    await new Promise((resolve) => setTimeout(resolve, 2_700));

    comeBack();
    expect(await outcomeOf(run)).toMatchObject({ code: 0, attempt: 1, steps: [{ writeCount: 1000 }] });
  });

  test('that is away does not keep a second Ctrl-C from ending `run`', async () => {
    const [proxy, job] = [await proxied(await freshPostgres()), new Instance((await freshTarget('file')).url)];
    job.cue(1, 250);
    const run = new Stage({ databaseUrl: proxy.url }).cli(...job.run);
    await job.reached(1);
    proxy.block();
    const impatience = setInterval(() => run.child.kill('SIGINT'), 200);
    const { code, stderr } = await run.ended.finally(() => clearInterval(impatience));
    expect([code, stderr]).toEqual([1, expect.stringContaining('Could not ask for the stop')]);
  });

  test.each(['sqlite', 'file'])('that answers every other COMMIT records a run to %s once', async (kind) => {
    const [proxy, target] = [await proxied(await freshPostgres()), await freshTarget(kind)];
    const warnings = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => warnings.mockRestore());
    const engine = await engineFor(loadJob(target.url), proxy.url);
    const { id } = await engine.operator.launch('load');
    let cuts = 0;
    const cutAgain = () => proxy.cutAtCommit('unanswered', { after: Math.min(cuts++, 1) }).then(cutAgain);
    cutAgain();

    const { status, steps, skipped } = await engine.result({ id });
    expect(cuts).toBeGreaterThan(4);
    expect([status, steps.map(({ writeCount }) => writeCount)]).toEqual(['COMPLETED', [GOOD.length]]);
    expect(skipped.map(({ number }) => number)).toEqual(BAD);
    expect((await engine.explorer.skipGroups(id)).items).toMatchObject([{ count: 2 }]);
    expect(await target.ids()).toEqual(GOOD);
  });
});

test.skipIf(!hasPostgres)('a queue that loses its connection while it is being set up is opened again', async () => {
  const proxy = await proxied(await freshPostgres());
  const courier = new Courier(await queueAt(proxy.url, await freshRepository('sqlite'), () => {}));
  onTestFinished(() => courier.close());
  const cut = proxy.cutAtCommit('lost');
  const post = () => courier.post({ executionId: 1, stepId: 1 });
  await expect(post()).rejects.toThrow();
  await cut;
  expect(await (await eventually(post)).poll(0, AbortSignal.abort())).toBeUndefined();
});
