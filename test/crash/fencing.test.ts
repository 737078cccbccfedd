import { describe, expect, test } from 'vitest';
import { sweep } from '../../engine/host/sweep.ts';
import { createAttempt } from '../../engine/repository/recording/attempts.ts';
import { renewLeases } from '../../engine/repository/recording/ownership.ts';
import { signalRunner } from '../support/host-process.ts';
import { freshRepository, freshRepositoryUrl, repositoryKinds } from '../support/repositories.ts';
import { ALL, eventually, freshTarget, Instance, SERVER_KINDS, Stage } from './stage.ts';

test('runs whose host is frozen are replaced, commit nothing when they go on, and take no neighbour with them', async () => {
  const stage = new Stage({ databaseUrl: await freshRepositoryUrl(repositoryKinds.at(-1)) });
  const [frozen, server] = [stage.host({ leaseSeconds: 3 }), stage.host({ resident: true, leaseSeconds: 10 })];
  const begin = async (host, kind: string) => {
    const target = await freshTarget(kind);
    const job = new Instance(target.url);
    const [goOn, succeed] = [job.cue(1, 250), job.cue(2, 210)];
    const { id } = await host.operator.launch('numbers', job);
    return { kind, target, job, goOn, succeed, id, runner: await job.reached(1) };
  };
  const kinds = ['sqlite', 'file', ...SERVER_KINDS];
  const [neighbour, ...runs] = await Promise.all([
    begin(server, 'sqlite'),
    ...kinds.map((kind) => begin(frozen, kind)),
  ]);
  const written = async (id: number) => (await server.explorer.execution(id)).steps[0]?.writeCount;
  for (const { id } of runs) await eventually(async () => expect(await written(id)).toBe(200));
  frozen.child.kill('SIGSTOP');

  const successors = await Promise.all(
    runs.map(async ({ kind, id, job, goOn }) => {
      await eventually(async () => expect((await server.explorer.execution(id)).failure?.kind).toBe('died'));
      const successor = await server.operator.restart(id);
      // It has claimed and not yet committed, so the old run's next chunk is just the one that the target expects.
      await job.reached(2);
      goOn();
      expect(await job.spent(1)).toBe(kind === 'file' ? 'read all' : 'OwnershipLostError');
      return successor;
    }),
  );
  frozen.child.kill('SIGCONT');
  for (const { runner, succeed } of runs) {
    await eventually(() => expect(signalRunner(runner, 0)).toBe(false));
    succeed();
  }

  for (const { id } of successors) expect((await server.operator.waitForEnd(id)).status).toBe('COMPLETED');
  for (const { target } of runs)
    expect(await target.rows()).toEqual(ALL.map((id) => ({ id, attempt: id > 200 ? 2 : 1 })));
  neighbour.goOn();
  expect(await server.operator.waitForEnd(neighbour.id)).toMatchObject({ status: 'COMPLETED', attempt: 1 });
});

describe.each(repositoryKinds)('a lapsed lease on %s', (kind) => {
  async function lapsed() {
    const repository = await freshRepository(kind);
    const fields = {
      ...{ job: 'elsewhere', round: 1, startedBy: 'test', startedVia: 'cli' },
      ...{ restartable: true, autoRestartsLeft: 0, parameters: '{}', identifying: '[]', graph: '{}' },
    };
    const placement = async () => ({ owner: '1 another-machine', waitsFor: null });
    const { id } = await createAttempt(repository, {
      fields,
      placement,
      leaseMs: -1,
      of: { key: '', run: 1 },
      searchable: {},
    });
    return { repository, id, status: async () => (await repository.db.jobExecution.findFirstOrThrow()).status };
  }

  test('is given a grace, in which a host that has only slept renews it', async () => {
    const { repository, id, status } = await lapsed();
    for (const _sweeper of [1, 2]) expect(await sweep(repository, 600_000)).toHaveLength(1);
    await renewLeases(repository, [id], 600_000);
    expect(await sweep(repository, 600_000)).toEqual([]);
    expect(await status()).toBe('STARTING');
  });

  test('fails its run, once, when the grace has passed', async () => {
    const { repository, id, status } = await lapsed();
    await sweep(repository, 0);
    expect(await status()).toBe('STARTING');
    await Promise.all([sweep(repository, 0), sweep(repository, 0)]);
    await renewLeases(repository, [id], 600_000);
    expect(await status()).toBe('FAILED');
    expect(await repository.db.hourlyOutcome.findMany()).toMatchObject([{ count: 1 }]);
  });
});
