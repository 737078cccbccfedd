import { join } from 'node:path';
import { createExplorer } from '../operate/explorer.ts';
import { createOperator } from '../operate/operator.ts';
import { fixedRegistry, folderRegistry } from '../operate/registry.ts';
import { createUploads } from '../operate/uploads.ts';
import { Vault } from '../operate/vault.ts';
import { openRepository } from '../repository/repository.ts';
import { restartTheDead } from './auto-restart.ts';
import type { Engine, EngineOptions } from './engine.ts';
import { Host } from './host.ts';
import { repeat } from './repeat.ts';
import type { RunnerPool } from './runner-pool.ts';
import type { Settings } from './settings.ts';
import { sweep } from './sweep.ts';

const SWEEP_MS = 1_000;
/** A server's pages do not wait for a job file that is slow to load. */
const LIST_PATIENCE_MS = 2_500;

/** Joins the engine's parts. */
export async function assembleEngine(options: EngineOptions, settings: Settings, pool: RunnerPool): Promise<Engine> {
  const { jobs, resident, onLog = () => {}, onError = console.error } = options;
  const repository = await openRepository(settings.databaseUrl);
  const vault = new Vault(settings.secret);
  const host = new Host({ repository, settings, pool, vault, onLog, onError });
  const registry =
    typeof jobs === 'object'
      ? fixedRegistry(jobs)
      : folderRegistry({ folder: settings.jobs, runners: host, ...(resident && { patienceMs: LIST_PATIENCE_MS }) });
  const explorer = createExplorer({ repository, registry });
  const uploads = createUploads({
    repository,
    folder: join(settings.data, 'uploads'),
    maxBytes: settings.maxUploadBytes,
  });
  const parts = { repository, registry, explorer, vault, onError, runners: host, admission: host.admission };
  const { restartAutomatically, ...operator } = createOperator(parts);

  const sweepAll = (): Promise<unknown> => sweep(repository, host.leaseMs);
  const chores = resident
    ? [sweepAll, () => restartTheDead(repository, restartAutomatically)].map((chore) =>
        repeat(Math.min(SWEEP_MS, host.leaseMs / 5), chore, onError),
      )
    : [];
  await sweepAll();

  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await Promise.all([host.close(), ...chores.map((chore) => chore.stop())]);
    await repository.close();
  };
  return {
    operator,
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
