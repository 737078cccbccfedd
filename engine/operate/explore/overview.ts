import { executionsWithSteps } from '../../repository/history/executions.ts';
import { outcomesSince, stoppedIds, unresolvedFailures } from '../../repository/history/overview.ts';
import { searchExecutions } from '../../repository/history/search.ts';
import type { Execution } from '../../views/execution.ts';
import type { Overview } from '../../views/overview.ts';
import type { Sources } from './jobs.ts';
import { toExecution } from './shapes.ts';

const MOST = { failures: 50, running: 100, stopped: 10 };
const OUTCOMES_MS = 14 * 24 * 3_600_000;

export async function overview({ repository, registry }: Sources, within?: string[]): Promise<Overview> {
  const [failures, running, stopped, outcomes, jobs] = await Promise.all([
    unresolvedFailures(repository, MOST.failures, within),
    searchExecutions(repository, { status: ['STARTING', 'STARTED', 'STOPPING'], jobs: within }, MOST.running),
    stoppedIds(repository, MOST.stopped, within),
    outcomesSince(repository, new Date(Date.now() - OUTCOMES_MS), within),
    registry.list(),
  ]);
  const rows = await executionsWithSteps(repository, [
    ...failures.map((group) => group.newestId),
    ...running,
    ...stopped,
  ]);
  const byId = new Map(rows.map((row) => [row.id, toExecution(row)]));
  const executionsOf = (ids: number[]): Execution[] => ids.flatMap((id) => byId.get(id) ?? []);
  return {
    failures: failures.flatMap(({ newestId, ...group }) =>
      executionsOf([newestId]).map((newest) => ({ ...group, newest })),
    ),
    running: executionsOf(running),
    stopped: executionsOf(stopped),
    outcomes: outcomes.map(({ hour, completed, failed, stopped }) => ({
      hour: hour.toISOString(),
      completed: Number(completed),
      failed: Number(failed),
      stopped: Number(stopped),
    })),
    brokenJobs: jobs.flatMap(({ name, problem }) =>
      problem === null || within?.includes(name) === false ? [] : [{ name, problem }],
    ),
  };
}
