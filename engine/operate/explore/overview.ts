import { executionsWithSteps } from '../../repository/history/executions.ts';
import { outcomesSince, stoppedIds, unresolvedFailures } from '../../repository/history/overview.ts';
import { searchExecutions } from '../../repository/history/search.ts';
import { countWaiting } from '../../repository/recording/waiting.ts';
import type { Execution } from '../../views/execution.ts';
import type { Overview } from '../../views/overview.ts';
import type { Sources } from './jobs.ts';
import { toExecution } from './shapes.ts';

const MOST = { failures: 50, running: 100, stopped: 10 };
const OUTCOMES_MS = 14 * 24 * 3_600_000;

export async function overview({ repository, registry }: Sources, within?: string[]): Promise<Overview> {
  const [failures, running, starting, waitingCount, stopped, outcomes, jobs] = await Promise.all([
    unresolvedFailures(repository, MOST.failures, within),
    searchExecutions(repository, { status: ['STARTED', 'STOPPING'], jobs: within }, MOST.running),
    searchExecutions(repository, { status: ['STARTING'], jobs: within }, MOST.running),
    countWaiting(repository, within),
    stoppedIds(repository, MOST.stopped, within),
    outcomesSince(repository, new Date(Date.now() - OUTCOMES_MS), within),
    registry.list(),
  ]);
  const rows = await executionsWithSteps(repository, [
    ...failures.map((group) => group.newestId),
    ...running,
    ...starting,
    ...stopped,
  ]);
  const byId = new Map(rows.map((row) => [row.id, toExecution(row)]));
  const executionsOf = (ids: number[]): Execution[] => ids.flatMap((id) => byId.get(id) ?? []);
  return {
    failures: failures.flatMap(({ newestId, ...group }) =>
      executionsOf([newestId]).map((newest) => ({ ...group, newest })),
    ),
    running: executionsOf([...starting, ...running]).filter(({ waitsFor }) => waitsFor === null),
    waiting: executionsOf(starting).filter(({ waitsFor }) => waitsFor !== null),
    waitingCount,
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
