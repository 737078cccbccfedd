import { join } from 'node:path';
import type { JobRegistry } from '../operate/contracts.ts';
import { createExplorer } from '../operate/explorer.ts';
import { Launcher } from '../operate/launcher.ts';
import { createOperator } from '../operate/operator.ts';
import { fixedRegistry, folderRegistry, withBuiltIns } from '../operate/registry.ts';
import { createUploads } from '../operate/uploads.ts';
import { Vault } from '../operate/vault.ts';
import { handingOver } from '../repository/recording/waiting.ts';
import { openRepository } from '../repository/repository.ts';
import { Refusal } from '../views/refusal.ts';
import { restartTheDead } from './auto-restart.ts';
import { startWaitingRuns, watchForDeaths } from './chores.ts';
import type { Engine, EngineOptions } from './engine.ts';
import { describeFleet } from './fleet.ts';
import { Host } from './host.ts';
import { Network } from './remote/network.ts';
import type { RunnerPool } from './runner-pool.ts';
import type { Settings } from './settings.ts';
import { sweep } from './sweep.ts';

/** A server's pages do not wait for a job file that is slow to load. */
const LIST_PATIENCE_MS = 2_500;

/** Joins the engine's parts. */
export async function assembleEngine(options: EngineOptions, settings: Settings, pool: RunnerPool): Promise<Engine> {
  const { jobs, resident = false, worker: asWorker, onLog = () => {}, onError = console.error } = options;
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
  const registry = await registryOf(options, settings, host);
  const explorer = createExplorer({ repository, registry });
  const parts = { ...shared, registry, runners: host, admission: host.admission };
  const launcher = new Launcher(parts);

  const choreParts = { repository, host, launcher, resident, worker: asWorker, onError };
  const watchers = watchForDeaths(choreParts);
  const starter = startWaitingRuns(choreParts);
  await sweep(repository, host.leaseMs);

  const forWorker = { ...parts, recover: (id: number) => host.recover(id), liveWorkers: () => network.liveWorkers() };
  const worker = asWorker && new (await import('./remote/worker.ts')).Worker(forWorker, asWorker);

  const stopRuns = async (): Promise<void> => {
    await worker?.drain();
    await Promise.all([host.close(), ...watchers.map((watcher) => watcher.stop())]);
  };
  const close = async (): Promise<void> => {
    await starter.stop();
    await (worker ? handingOver(repository, host.running, stopRuns, onError) : stopRuns());
    await Promise.all([worker?.leave(), network.close()]);
    await repository.close();
  };
  await worker?.start(starter.wake).catch(async (cause: Error) => {
    await close();
    throw new Refusal('unavailable', `The worker cannot reach its queue: ${cause.message}`);
  });

  let closing: Promise<void> | undefined;
  return {
    operator: createOperator({ ...parts, launcher, explorer }),
    standing: launcher,
    explorer,
    registry,
    uploads: createUploads({ repository, folder: join(settings.data, 'uploads'), maxBytes: settings.maxUploadBytes }),
    repository,
    settings,
    fleet: (only) => describeFleet(repository, settings.maxConcurrentRuns, only),
    restartIfDue: (id) => restartTheDead(repository, launcher, id),
    close: () => {
      closing ??= close();
      return closing;
    },
  };
}

async function registryOf({ jobs, resident }: EngineOptions, settings: Settings, runners: Host): Promise<JobRegistry> {
  if (typeof jobs === 'object') return fixedRegistry(jobs);
  const hasConnections = Object.keys(settings.connections).length > 0;
  return withBuiltIns(
    folderRegistry({ folder: settings.jobs, runners, ...(resident && { patienceMs: LIST_PATIENCE_MS }) }),
    hasConnections ? (await import('../move/built-ins.ts')).builtInJobs(settings.connections) : [],
  );
}
