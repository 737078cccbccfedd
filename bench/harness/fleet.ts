import { openEngine } from '../../engine/host/engine.ts';
import type { Execution } from '../../engine/views/execution.ts';
import { startCli } from '../../test/support/cli.ts';
import { completed } from './batchyard.ts';
import type { Lab } from './lab.ts';

/** Time for runners to end, and for each host to start its next one. */
export const SETTLE_MS = 3000;

export interface FleetOptions {
  jobs: string;
  databaseUrl: string;
  queueUrl?: string;
  workers: number;
  concurrency: number;
}

export interface Fleet {
  workerPids: number[];
  /** Throws unless the run completes. */
  run(job: string, parameters: Record<string, unknown>): Promise<Execution>;
}

/** Gives `use` a server's engine in this process, and `batchyard worker` processes that are ready. */
export async function withFleet<T>(lab: Lab, options: FleetOptions, use: (fleet: Fleet) => Promise<T>): Promise<T> {
  const { jobs, databaseUrl, queueUrl = databaseUrl, concurrency } = options;
  const data = `${lab.folder}/.batchyard`;
  const engine = await openEngine({ jobs, data, databaseUrl, queueUrl, resident: true });
  const env = { BATCHYARD_JOBS: jobs, BATCHYARD_DATABASE_URL: databaseUrl, BATCHYARD_QUEUE_URL: queueUrl };
  const workers = Array.from({ length: options.workers }, () =>
    startCli(lab.folder, ['worker', '--concurrency', String(concurrency)], env),
  );
  try {
    await Promise.all(workers.map((worker) => worker.printed(/is ready/)));
    return await use({
      workerPids: workers.map(({ child }) => child.pid as number),
      async run(job, parameters) {
        const { id } = await engine.operator.launch(job, { parameters, next: true });
        return completed(await engine.operator.waitForEnd(id));
      },
    });
  } finally {
    await Promise.all([engine.close(), ...workers.map(({ child, ended }) => child.kill() && ended)]);
  }
}
