import { describe, expect, onTestFinished, test } from 'vitest';
import { openEngine } from '../../engine/host/engine.ts';
import { defineJob, z } from '../../engine/index.ts';
import { freshRepositoryUrl, repositoryKinds, scratchFolder } from '../support/repositories.ts';
import { gate, upTo } from './support.ts';

/** Servers on one repository, with two jobs whose runs end when the test lets them. */
async function servers(kind, maxConcurrentRuns) {
  const seen = { order: [], now: 0, most: 0 };
  const release = gate();
  const jobOf = (name, options) =>
    defineJob({
      name,
      ...options,
      parameters: z.object({ n: z.int() }),
      steps: (step) => [
        step.tasklet('wait', async ({ parameters, signal }) => {
          seen.order.push(parameters.n);
          seen.most = Math.max(seen.most, ++seen.now);
          await Promise.race([release.opened, new Promise((resolve) => signal.addEventListener('abort', resolve))]);
          seen.now--;
        }),
      ],
    });
  const jobs = [jobOf('single', { maxConcurrentRuns: 1 }), jobOf('any', {})];
  const settings = { jobs, data: scratchFolder(), databaseUrl: await freshRepositoryUrl(kind), maxConcurrentRuns };
  const open = async (resident = true) => {
    const engine = await openEngine({ ...settings, resident });
    onTestFinished(() => engine.close());
    return { ...engine, launch: (job, n) => engine.operator.launch(job, { parameters: { n } }) };
  };
  return { open, seen, release: release.open };
}

describe.each(repositoryKinds)('limits on %s', (kind) => {
  test('the overall limit holds for launches that race on two servers', async () => {
    const { open, seen, release } = await servers(kind, 3);
    const both = [await open(), await open()];
    const runs = await Promise.all(upTo(8).map((n) => both[n % 2].launch('any', n)));
    expect(runs.map(({ waitsFor }) => waitsFor).filter(Boolean)).toEqual(
      Array(5).fill('All jobs together may have 3 runs at a time.'),
    );
    expect(await both[0].fleet()).toMatchObject({ running: 3, waitingCount: 5 });
    expect(await both[0].explorer.overview()).toMatchObject({
      running: { length: 3 },
      waiting: { length: 5 },
      waitingCount: 5,
    });
    await expect.poll(() => seen.now, { timeout: 30_000 }).toBe(3);
    release();
    for (const { id } of runs) expect((await both[0].operator.waitForEnd(id)).status).toBe('COMPLETED');
    expect({ most: seen.most, ran: seen.order.toSorted() }).toEqual({ most: 3, ran: upTo(8) });
  });

  test("a job's waiting runs outlive their server, and start in order", async () => {
    const { open, seen, release } = await servers(kind, 10);
    const first = await open();
    const runs = [];
    for (const n of upTo(4)) runs.push(await first.launch('single', n));
    expect(runs[1]).toMatchObject({ status: 'STARTING', waitsFor: 'single allows 1 run at a time.' });
    await expect(first.launch('single', 2)).rejects.toMatchObject({ body: { code: 'already-running' } });
    expect((await first.operator.stop(runs[2].id)).status).toBe('STOPPED');
    await expect.poll(() => seen.now, { timeout: 30_000 }).toBe(1);
    await first.close();

    release();
    expect((await (await open()).operator.waitForEnd(runs[3].id)).status).toBe('COMPLETED');
    expect(seen.order).toEqual([1, 2, 4]);
  });
});

test('a command starts its own waiting run, and leaves none behind', async () => {
  const { open, release } = await servers('sqlite', 1);
  const [busy, patient, hasty] = [await open(false), await open(false), await open(false)];
  await busy.launch('any', 1);
  const [kept, dropped] = [await patient.launch('any', 2), await hasty.launch('any', 3)];
  await hasty.close();
  release();
  expect((await patient.operator.waitForEnd(kept.id)).status).toBe('COMPLETED');
  expect(await patient.explorer.execution(dropped.id)).toMatchObject({ status: 'STOPPED', steps: [] });
});
