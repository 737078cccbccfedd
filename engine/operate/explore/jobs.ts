import { sumCounters } from '../../define/checkpoint.ts';
import { suggest } from '../../define/suggest.ts';
import { attemptsOf, instancesOf, type StepSummary, withSteps } from '../../repository/history/executions.ts';
import { type Run, runsOf, runsOfEveryJob } from '../../repository/history/runs.ts';
import type { Repository } from '../../repository/repository.ts';
import { durationMs } from '../../repository/statistics.ts';
import type { Page, PageQuery, Status } from '../../views/common.ts';
import type { Instance } from '../../views/execution.ts';
import type { Job, RunMark } from '../../views/job.ts';
import { Refusal } from '../../views/refusal.ts';
import { runCounts } from '../../views/run-facts.ts';
import type { JobRegistry, RegisteredJob } from '../contracts.ts';
import { keyOf, LARGEST_ID, mapPage, PAGE_SIZE, paged } from './paging.ts';
import { toAttempts } from './shapes.ts';

export interface Sources {
  repository: Repository;
  registry: JobRegistry;
}

const RECENT_RUNS = 20;

export async function listJobs({ repository, registry }: Sources): Promise<Page<Job>> {
  const [registered, runs] = await Promise.all([registry.list(), runsOfEveryJob(repository, RECENT_RUNS)]);
  const marks = await marksByJob(repository, runs);
  const names = new Set(registered.map((job) => job.name));
  const items = [
    ...registered.map((job) => toJob(job.name, job, marks)),
    ...[...marks.keys()].filter((name) => !names.has(name)).map((name) => toJob(name, undefined, marks)),
  ];
  return { items: items.sort((a, b) => a.name.localeCompare(b.name, 'en')), next: null };
}

export async function jobDetail(sources: Sources, name: string): Promise<Job> {
  const runs = await requireRuns(sources, name, RECENT_RUNS);
  const files = (await sources.registry.list()).filter((job) => job.name === name);
  return toJob(name, files.find((job) => job.definition) ?? files[0], await marksByJob(sources.repository, runs));
}

/** The job's last runs. Refuses a name that neither the history nor a job file has. */
export async function requireRuns(
  { repository, registry }: Sources,
  name: string,
  limit: number,
): ReturnType<typeof runsOf> {
  const runs = name.includes('\0') ? [] : await runsOf(repository, name, limit);
  if (runs.length > 0) return runs;
  const names = (await registry.list()).map((job) => job.name);
  if (names.includes(name)) return [];
  throw new Refusal('not-found', `There is no job named "${name}". ${suggest(name, names)}`);
}

function toJob(name: string, registered: RegisteredJob | undefined, marks: Map<string, RunMark[]>): Job {
  const { file = null, problem = null, definition = null } = registered ?? {};
  const state = definition ? 'ready' : registered ? 'broken' : 'history-only';
  return { name, state, file, problem, definition, recent: marks.get(name) ?? [] };
}

async function marksByJob(repository: Repository, runs: Run[]): Promise<Map<string, RunMark[]>> {
  const live = await withSteps(
    repository,
    runs.filter((run) => run.endedAt === null),
  );
  const marks = new Map<string, RunMark[]>(runs.map((run) => [run.job, []]));
  for (const run of runs) marks.get(run.job)?.push(toRunMark(run, live.find(({ id }) => id === run.id)?.steps));
  return marks;
}

/** An execution has totals only once it has ended. Until then they come from `steps`. */
export function toRunMark(run: Run, steps: StepSummary[] | undefined): RunMark {
  const counts = steps ? runCounts(steps.map((step) => sumCounters([step]))) : run;
  return {
    id: run.id,
    status: run.status as Status,
    createdAt: run.createdAt.toISOString(),
    durationMs: durationMs(run),
    readCount: Number(counts.readCount),
    writeCount: Number(counts.writeCount),
    skipCount: Number(counts.skipCount),
  };
}

export async function listInstances(sources: Sources, job: string, query: PageQuery): Promise<Page<Instance>> {
  const { repository } = sources;
  await requireRuns(sources, job, 1);
  const [after] = keyOf(query, LARGEST_ID);
  const page = await paged(query.limit ?? PAGE_SIZE, (limit) => instancesOf(repository, job, { after, limit }));
  const executions = await attemptsOf(
    repository,
    page.items.map(({ id }) => id),
  );
  return mapPage(page, ({ id, run }) => {
    const attempts = executions.filter((execution) => execution.instanceId === id);
    const values = JSON.parse(attempts[0]?.parameters ?? '{}');
    const identifying: string[] = JSON.parse(attempts[0]?.identifying ?? '[]');
    const parameters = Object.fromEntries(Object.entries(values).filter(([name]) => identifying.includes(name)));
    return { id, job, run, parameters, replayOfId: attempts[0]?.replayOfId ?? null, attempts: toAttempts(attempts) };
  });
}
