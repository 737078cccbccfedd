import type { AttemptOptions, EarlierStep } from '../define/assignment.ts';
import { loadCheckpoint, NO_COUNTS, sumCounters } from '../define/checkpoint.ts';
import { type FlowActions, FlowWalk } from '../define/flow-walk.ts';
import { replayedCounts } from '../repository/history/skipped.ts';
import { historyOf, type Pass, type RoundHistory } from '../repository/recording/assignments.ts';
import type { JobExecution, Repository } from '../repository/repository.ts';
import type { RestartPlan } from '../views/actions.ts';
import type { Guarantee } from '../views/execution.ts';
import type { Failure } from '../views/failure.ts';
import type { JobGraph } from '../views/job.ts';
import { isJunction } from '../views/junction.ts';
import { Refusal } from '../views/refusal.ts';
import { changedSteps } from './launch-checks.ts';
import { obstaclesOf } from './obstacles.ts';

type PlannedStep = RestartPlan['steps'][number];

/** What a restart, or a start from the top, would do with the job's steps as they are now. */
export async function planRestart(
  repository: Repository,
  execution: JobExecution,
  graph: JobGraph,
): Promise<RestartPlan> {
  const history = await historyOf(repository, execution);
  const { restart, startOver } = obstaclesOf(execution);
  const actions = await foreseeActions(execution, graph, history);
  return {
    obstacle: restart,
    notices: changedSteps(JSON.parse(execution.graph), graph),
    steps: [...actions].map(([name, action]) => plannedStep(name, action, history)),
    skippableRecord: failedRecord(execution, history)?.record ?? null,
    startOver: {
      obstacle: startOver,
      undo: graph.undo,
      writtenTwice: await writtenTwice(repository, execution, graph),
    },
  };
}

/** Walks the flow as a restart would, supposing that each step completes, until a decision or a loop hides the way. */
async function foreseeActions(
  execution: JobExecution,
  graph: JobGraph,
  { passes }: RoundHistory,
): Promise<Map<string, PlannedStep['action']>> {
  const actions = new Map<string, PlannedStep['action']>();
  const unforeseeable = new Error();
  const { replayStep } = JSON.parse(execution.options) as AttemptOptions;
  const history = { earlierSteps: passes.map(({ step }) => step), turns: JSON.parse(execution.turns) };
  const notes: FlowActions = {
    fork: (_split, count) => Array.from({ length: count }, () => notes),
    passOver: ({ name }) => void actions.set(name, actions.get(name) ?? 'pass-over'),
    decide: () => Promise.reject(unforeseeable),
    run: async (name, pass, earlier) => {
      if ((actions.get(name) ?? 'pass-over') !== 'pass-over') throw unforeseeable;
      const ranBefore = passes.some(({ step }) => step.name === name);
      actions.set(name, earlier ? 'resume' : ranBefore ? 'run-again' : 'run');
      const outcome = { status: 'COMPLETED', exitCode: 'COMPLETED' } as const;
      return { ...outcome, failure: null, step: { ...(earlier as EarlierStep), ...outcome, name, pass } };
    },
  };
  const walk = new FlowWalk(graph, history, notes);
  if (replayStep !== undefined) return walk.visitAlone(replayStep).then(() => actions);

  await walk.walk({ undoFirst: execution.round > 1 }).catch((error: unknown) => {
    if (error !== unforeseeable) throw error;
  });
  for (const { name, kind, allowStartIfComplete } of graph.nodes) {
    if (actions.has(name) || isJunction(kind)) continue;
    const done = passes.some(({ step }) => step.name === name && step.status === 'COMPLETED');
    actions.set(name, done && !allowStartIfComplete ? 'pass-over' : 'run-if-reached');
  }
  return actions;
}

function plannedStep(name: string, action: PlannedStep['action'], { passes }: RoundHistory): PlannedStep {
  const own = passes.filter(({ step }) => step.name === name);
  const rows = own.flatMap((pass) => pass.rows);
  return {
    name,
    action,
    resumesAt: action === 'resume' ? (rows.at(-1)?.resumesAt ?? null) : null,
    committed: own.length === 0 ? NO_COUNTS : sumCounters(rows),
    provisional: rows.some(({ provisional }) => provisional),
    guarantee: (rows.findLast(({ guarantee }) => guarantee)?.guarantee ?? null) as Guarantee | null,
  };
}

async function writtenTwice(
  repository: Repository,
  execution: JobExecution,
  graph: JobGraph,
): Promise<RestartPlan['startOver']['writtenTwice']> {
  const { passes } = await historyOf(repository, execution);
  const replayed = await replayedCounts(repository, execution.instanceId);
  const written = ({ step, rows }: Pass): number =>
    rows.reduce((sum, { id }) => sum + (replayed.get(id) ?? 0), step.counts.writeCount);
  // A killed attempt may have committed rows that its counters do not show.
  const atRisk = ({ step, rows }: Pass): boolean =>
    step.name !== graph.undo &&
    rows.some((row) => row.leavesWork && (row.writeCount > 0 || row.provisional || replayed.has(row.id)));
  return passes.filter(atRisk).map((pass) => ({ step: pass.step.name, writeCount: written(pass) }));
}

function failedRecord(
  execution: JobExecution,
  { passes }: RoundHistory,
): { record: Failure['record']; pass: Pass; partition: string | undefined } | undefined {
  const failure = execution.failure === null ? null : (JSON.parse(execution.failure) as Failure);
  const pass = passes.findLast(({ step }) => step.name === failure?.step && step.status === 'FAILED');
  return pass && failure?.record ? { record: failure.record, pass, partition: failure.partition } : undefined;
}

/** The order to skip the record on which this attempt failed. */
export async function orderToSkip(
  repository: Repository,
  execution: JobExecution,
): Promise<AttemptOptions['skipRecords']> {
  const failed = failedRecord(execution, await historyOf(repository, execution));
  if (!failed?.record)
    throw new Refusal('conflict', `Execution ${execution.id} did not fail on a record, so there is none to skip.`);
  const { checkpointId, checkpoint } = failed.pass.step;
  const plan = checkpoint === null ? undefined : loadCheckpoint(checkpoint).plan;
  const partition = plan?.find(({ name }) => name === failed.partition);
  return [{ checkpointId: partition?.checkpointId ?? checkpointId, number: failed.record.number }];
}

/** Refuses to start over unasked where that would write rows twice. */
export async function confirmStartOver(
  repository: Repository,
  execution: JobExecution,
  graph: JobGraph,
): Promise<void> {
  const twice = graph.undo === null ? await writtenTwice(repository, execution, graph) : [];
  if (twice.length === 0) return;
  const list = twice
    .map(({ step, writeCount }) => `${writeCount.toLocaleString('en')} records by "${step}"`)
    .join(', ');
  throw new Refusal(
    'needs-confirmation',
    `${execution.job} has no undo step, so what is committed would be written twice: ${list}. Remove it by hand first, and accept duplicates.`,
    { executionId: execution.id },
  );
}
