import type { JobDefinition } from '../define/job.ts';
import type { JobExplorer, JobOperator, JobRegistry, StandingOperator, Uploads } from '../operate/contracts.ts';
import type { Repository } from '../repository/repository.ts';
import type { LogLine } from '../views/execution.ts';
import type { Fleet } from '../views/fleet.ts';
import type { WorkerOptions } from './remote/worker.ts';
import { ChildRunner } from './runner/child-runner.ts';
import type { RunnerProcess } from './runner/process.ts';
import { RunnerPool } from './runner-pool.ts';
import { type GivenSettings, resolveSettings, type Settings } from './settings.ts';

export interface EngineOptions extends Omit<GivenSettings, 'jobs'> {
  /** A folder of job files, each run in a child process; or jobs as objects, which run in this process. */
  jobs?: string | readonly JobDefinition[] | undefined;
  /** For a process that stays up: it keeps a runner ready, looks out for dead runs, and restarts those that ask for it. */
  resident?: boolean;
  /** Makes it a worker, which takes remote runs, partitions and chunks, and leaves all others to servers. */
  worker?: WorkerOptions;
  /** A launch is about to follow, so a runner starts while the repository opens. */
  launching?: boolean;
  onLog?: ((executionId: number, line: Omit<LogLine, 'id'>) => void) | undefined;
  /** For trouble in the background, such as an outage of the repository. The default prints it. */
  onError?: ((error: unknown) => void) | undefined;
}

export interface Engine {
  operator: JobOperator;
  standing: StandingOperator;
  explorer: JobExplorer;
  registry: JobRegistry;
  uploads: Uploads;
  repository: Repository;
  settings: Settings;
  /** The workers, and the runs that wait. With `jobs`, those of other jobs are left out. */
  fleet(jobs?: string[]): Promise<Fleet>;
  /** Restarts this run here if it has died and its job asks for that. A resident engine does so by itself. */
  restartIfDue(executionId: number): Promise<void>;
  /** Stops this process's runs at their next commit, and waits for that. */
  close(): Promise<void>;
}

/** Opens the repository, brings it up to date, and gives all that launches and watches jobs. */
export async function openEngine(options: EngineOptions = {}): Promise<Engine> {
  const { jobs, resident = false, launching = false } = options;
  const settings = resolveSettings({ ...options, jobs: typeof jobs === 'string' ? jobs : undefined });
  const pool = new RunnerPool(await runnerMaker(options, settings), resident);
  if (resident || launching) pool.startSpare();
  try {
    // Prisma takes as long to load as a runner takes to start, so the two go side by side.
    const { assembleEngine } = await import('./assemble.ts');
    return await assembleEngine(options, settings, pool);
  } catch (error) {
    await pool.close();
    throw error;
  }
}

async function runnerMaker({ jobs, worker }: EngineOptions, settings: Settings): Promise<() => RunnerProcess> {
  // A worker's runner waits idle for a step, and where the repository is in PostgreSQL, the step's data mostly is too.
  const preloadsPostgres = worker !== undefined && settings.databaseUrl.startsWith('postgres');
  if (typeof jobs !== 'object') return () => new ChildRunner(settings, preloadsPostgres);
  const { InlineRunner } = await import('./runner/inline-runner.ts');
  return () => new InlineRunner(jobs);
}
