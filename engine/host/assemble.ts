import { hostname } from 'node:os';
import { join } from 'node:path';
import { createExplorer } from '../operate/explorer.ts';
import { Launcher } from '../operate/launcher.ts';
import { createOperator } from '../operate/operator.ts';
import { fixedRegistry, folderRegistry, withBuiltIns } from '../operate/registry.ts';
import { createUploads } from '../operate/uploads.ts';
import { Vault } from '../operate/vault.ts';
import { findLeases } from '../repository/recording/ownership.ts';
import { handOver } from '../repository/recording/waiting.ts';
import { openRepository } from '../repository/repository.ts';
import { Refusal } from '../views/refusal.ts';
import { restartTheDead } from './auto-restart.ts';
import type { Engine, EngineOptions } from './engine.ts';
import { describeFleet } from './fleet.ts';
import { Host } from './host.ts';
import { Network } from './remote/network.ts';
import { repeat } from './repeat.ts';
import type { RunnerPool } from './runner-pool.ts';
import type { Settings } from './settings.ts';
import { sweep } from './sweep.ts';
import { waitingRoom } from './waiting-room.ts';

const SWEEP_MS = 1_000;
const WAITING_MS = 250;
/** A server's pages do not wait for a job file that is slow to load. */
const LIST_PATIENCE_MS = 2_500;

/** Joins the engine's parts. */
export async function assembleEngine(options: EngineOptions, settings: Settings, pool: RunnerPool): Promise<Engine> {
  const { jobs, resident, worker: asWorker, onLog = () => {}, onError = console.error } = options;
  const repository = await openRepository(settings.databaseUrl);
  const vault = new Vault(settings.secret);
  const network = new Network(repository, settings.queueUrl, onError);
  const shared = { repository, settings, pool, vault, onLog, onError };
  const host = new Host({
    ...shared,
    network,
    role: asWorker ? 'worker' : resident ? 'server' : 'command',
    hasWorkers: typeof jobs !== 'object',
    onTurnover: () => starter.wake(),
  });
  const hasConnections = Object.keys(settings.connections).length > 0;
  const builtIns = hasConnections ? (await import('../move/built-ins.ts')).builtInJobs(settings.connections) : [];
  const registry =
    typeof jobs === 'object'
      ? fixedRegistry(jobs)
      : withBuiltIns(
          folderRegistry({ folder: settings.jobs, runners: host, ...(resident && { patienceMs: LIST_PATIENCE_MS }) }),
          builtIns,
        );
  const explorer = createExplorer({ repository, registry });
  const uploads = createUploads({
    repository,
    folder: join(settings.data, 'uploads'),
    maxBytes: settings.maxUploadBytes,
  });
  const parts = { repository, registry, explorer, vault, onError, runners: host, admission: host.admission };
  const { restartAutomatically, standing, ...operator } = createOperator(parts);

  const sweepAll = (): Promise<unknown> => sweep(repository, host.leaseMs);
  const chores = resident
    ? [sweepAll, () => restartTheDead(repository, restartAutomatically)].map((chore) =>
        repeat(Math.min(SWEEP_MS, host.leaseMs / 5), chore, onError),
      )
    : [];
  const launcher = new Launcher(parts);
  const startWaiting = waitingRoom({
    repository,
    maxConcurrentRuns: settings.maxConcurrentRuns,
    name: asWorker ? `Worker ${asWorker.name}` : `The server on ${hostname()}`,
    takes: ({ remote }) =>
      asWorker ? remote && host.running.length < asWorker.concurrency : !remote && resident === true,
    start: (run) => launcher.startWaiting(run),
  });
  const starter = repeat(
    WAITING_MS,
    async () => {
      // With no server about, a dead run would hold its place for ever.
      if (!resident && host.isHolding) await sweepAll();
      if (resident || host.isHolding) await startWaiting();
    },
    onError,
  );
  await sweepAll();

  const forWorker = {
    ...shared,
    registry,
    recover: (id: number) => host.recover(id),
    liveWorkers: () => network.liveWorkers(),
  };
  const worker = asWorker && new (await import('./remote/worker.ts')).Worker(forWorker, asWorker);

  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await starter.stop();
    const wanted = worker ? await findLeases(repository, host.running) : [];
    await worker?.drain();
    await Promise.all([host.close(), ...chores.map((chore) => chore.stop())]);
    if (worker)
      await handOver(
        repository,
        wanted.filter(({ status }) => status !== 'STOPPING').map(({ id }) => id),
      );
    await Promise.all([worker?.leave(), network.close()]);
    await repository.close();
  };
  await worker?.start(starter.wake).catch(async (cause: Error) => {
    await close();
    throw new Refusal('unavailable', `The worker cannot reach its queue: ${cause.message}`);
  });
  return {
    fleet: (only) => describeFleet(repository, settings.maxConcurrentRuns, only),
    operator,
    standing,
    explorer,
    registry,
    uploads,
    repository,
    settings,
    restartIfDue: (id) => restartTheDead(repository, restartAutomatically, id),
    close: () => {
      closing ??= close();
      return closing;
    },
  };
}
