import { suggest } from '../../define/suggest.ts';
import { stepStatistics } from '../../operate/explore/job-history.ts';
import { keyOf, mapPage, PAGE_SIZE, paged } from '../../operate/explore/paging.ts';
import { durationMs } from '../../repository/statistics.ts';
import type { Page, PageQuery } from '../../views/common.ts';
import type { Instance } from '../../views/execution.ts';
import type { Job, JobDescription, JobHistory } from '../../views/job.ts';
import { Refusal } from '../../views/refusal.ts';
import type { SpringJob } from '../../views/spring-config.ts';
import { commandsOf } from '../control/obstacles.ts';
import { parametersOf, shownValues } from '../tables/parameters.ts';
import { executionsOfInstances, groupBy } from '../tables/rows.ts';
import { jobNames, newestInstances, recentRuns } from '../tables/search.ts';
import { type Look, NO_GRAPH, type Run, toAttempts, toRunMark, withSteps } from './shapes.ts';
import { withCheckpoints } from './step-tree.ts';

const RECENT_RUNS = 20;
const HISTORY_RUNS = 50;

const SCHEMAS = {
  string: { type: 'string' },
  long: { type: 'integer' },
  double: { type: 'number' },
  date: { type: 'string', format: 'date' },
};

function describe(name: string, { description, parameters }: SpringJob): JobDescription {
  return {
    name,
    description: description ?? null,
    parameters: Object.entries(parameters).map(([name, { type, description, ...marks }]) => ({
      name,
      ...marks,
      file: null,
      schema: { ...SCHEMAS[type], description },
    })),
    graph: NO_GRAPH,
    restartable: true,
    autoRestarts: 0,
    remote: false,
    maxConcurrentRuns: null,
    schedules: [],
  };
}

async function knownJobs({ database, tables }: Look): Promise<string[]> {
  const launchable = database.readOnly ? [] : Object.keys(database.config.jobs);
  return [...new Set([...(await jobNames(tables)), ...launchable])].sort((a, b) => a.localeCompare(b, 'en'));
}

async function requireJob(look: Look, name: string): Promise<void> {
  const names = await knownJobs(look);
  if (!names.includes(name)) throw new Refusal('not-found', `There is no job named "${name}". ${suggest(name, names)}`);
}

async function runsOf({ tables }: Look, names: string[], limit: number): Promise<Run[]> {
  return withSteps(tables, [...(await recentRuns(tables, names, limit)).values()].flat());
}

function toJob({ database }: Look, name: string, runs: Run[] = []): Job {
  const commands = database.readOnly ? undefined : commandsOf(database, name);
  const definition = commands ? describe(name, commands) : null;
  return {
    name,
    state: definition ? 'ready' : 'history-only',
    file: null,
    problem: null,
    definition,
    recent: runs.map(toRunMark),
  };
}

export async function listJobs(look: Look): Promise<Page<Job>> {
  const names = await knownJobs(look);
  const runs = groupBy(await runsOf(look, names, RECENT_RUNS), (run) => run.job);
  return { items: names.map((name) => toJob(look, name, runs.get(name))), next: null };
}

export async function jobDetail(look: Look, name: string): Promise<Job> {
  await requireJob(look, name);
  return toJob(look, name, await runsOf(look, [name], RECENT_RUNS));
}

export async function jobHistory(look: Look, name: string): Promise<JobHistory> {
  await requireJob(look, name);
  const runs = await runsOf(look, [name], HISTORY_RUNS);
  const instances = [...groupBy(runs.toReversed(), (run) => run.instanceId).values()];
  return {
    runs: runs.map((run) => ({
      ...toRunMark(run),
      steps: run.steps.map((step) => ({
        id: step.id,
        name: step.name,
        status: step.status,
        durationMs: durationMs(step),
      })),
    })),
    steps: stepStatistics(instances.flatMap((attempts) => withCheckpoints(attempts.map((run) => run.steps))).reverse()),
  };
}

export async function listInstances(look: Look, job: string, query: PageQuery): Promise<Page<Instance>> {
  const { tables } = look;
  await requireJob(look, job);
  const [before] = keyOf(query, Number.MAX_SAFE_INTEGER);
  const page = await paged(query.limit ?? PAGE_SIZE, async (limit) =>
    (await newestInstances(tables, [job], limit, before)).map((id) => ({ id })),
  );
  const runs = await withSteps(
    tables,
    (
      await executionsOfInstances(
        tables,
        page.items.map(({ id }) => id),
      )
    ).reverse(),
  );
  const parameters = await parametersOf(tables, runs);
  return mapPage(page, ({ id }) => {
    const attempts = runs.filter((run) => run.instanceId === id);
    const identifying = parameters.get(attempts[0]?.id ?? -1)?.filter((it) => it.identifying) ?? [];
    return {
      id,
      job,
      run: 1,
      parameters: shownValues(tables, identifying),
      replayOfId: null,
      attempts: toAttempts(attempts),
    };
  });
}
