import { access } from 'node:fs/promises';
import { loadCheckpoint, sumCounters } from '../../define/checkpoint.ts';
import { FatalError } from '../../define/errors.ts';
import { mergeExitCodes } from '../../define/exit-code.ts';
import type { PartitionState } from '../../define/journal.ts';
import type { PartitionOrder, PartitionResult, PlannedPartition } from '../../define/partition.ts';
import { save } from '../../define/saved.ts';
import type { ChunkWork } from '../../define/step.ts';
import { nextCommit } from '../commit.ts';
import type { Committer } from '../committer.ts';
import { FailedElsewhere } from '../failure.ts';
import { StopRequested } from '../interruption.ts';
import type { StepRun } from '../step-run.ts';
import { runHere, sendToWorkers } from './dispatch.ts';
import { partitionAt, partitionOptions, planPartitions } from './plan.ts';
import { Tally } from './tally.ts';

const DEFAULT_AT_ONCE = 4;
/** Each message that is out costs its sender a timer and a listener. */
const MAX_SENT = 256;

/** A step that has begun goes on as it began, whatever its options say now: anything else would write twice. */
export function isPartitioned({ part, earlier, scope }: StepRun, work: ChunkWork): boolean {
  if (part || scope.replay) return false;
  if (earlier?.checkpoint) return loadCheckpoint(earlier.checkpoint).plan !== undefined;
  return work.options.partition !== undefined && !earlier?.inTarget;
}

/** A partitioned step: plans, runs the partitions that are unfinished, waits for all, and reduces their results. */
export async function managePartitions(step: StepRun, work: ChunkWork, committer: Committer): Promise<void> {
  const commit = (change: Parameters<typeof nextCommit>[2]): Promise<void> =>
    committer.commit(async () => nextCommit(step, committer.last, change), step.retrier.forOutages());
  const checkpoint = await committer.claim({});
  try {
    const plan = checkpoint.plan ?? (await planPartitions(step, work));
    if (!checkpoint.plan) await commit({ plan });
    const states = await runUnfinished(step, work, plan);
    if (checkpoint.phase === 'done') return;

    step.exitCode = states.map(({ exitCode }) => exitCode).reduce(mergeExitCodes, step.exitCode ?? 'COMPLETED');
    await work.reduce?.(
      states.map((state, index) => resultOf(state, plan, index)),
      step.scope,
    );
    await commit({ phase: 'done', files: states.flatMap(({ files }) => files) });
  } finally {
    await committer.settle();
  }
}

/** Gives every partition's state, in the plan's order, if all have completed. One failure cancels no other. */
async function runUnfinished(step: StepRun, work: ChunkWork, plan: PlannedPartition[]): Promise<PartitionState[]> {
  const { environment, assignment } = step.run;
  const { journal } = environment;
  const statesNow = async (): Promise<(PartitionState | undefined)[]> => {
    const found = await journal.partitionStates(assignment.executionId, step.id);
    const byCheckpoint = new Map(found.map((state) => [state.checkpointId, state]));
    step.partitionCounts = sumCounters(found.map(({ counts }) => counts));
    return plan.map(({ checkpointId }) => byCheckpoint.get(checkpointId));
  };

  const before = await statesNow();
  // Otherwise a later partition could replace the file of one that completed in an earlier attempt.
  for (const { checkpointId, files } of before.filter((state) => state !== undefined))
    for (const file of files) await journal.lock(assignment.executionId, file, { stepId: step.id, checkpointId });

  const unfinished = [...plan.keys()].filter((index) => before[index]?.status !== 'COMPLETED');
  const remote = environment.hasWorkers && work.options.remote;
  const { atOnce = remote ? MAX_SENT : DEFAULT_AT_ONCE } = partitionOptions(work) ?? {};
  const peers = Math.max(1, Math.min(atOnce, unfinished.length));
  const orders = unfinished.map((index) => orderFor(step, plan, index, peers));
  const tally = await Tally.begin(step, work, { count: plan.length, completed: plan.length - unfinished.length });
  try {
    await (remote ? sendToWorkers(step, orders, tally.signal, remote) : runHere(step, orders, tally.signal));
  } finally {
    await tally.end();
  }

  const states = await statesNow();
  const completed = requireCompleted(step, plan, states, tally);
  if (remote) await requireVisible(completed.flatMap(({ files }) => files));
  return completed;
}

async function requireVisible(files: string[]): Promise<void> {
  for (const file of files) {
    await access(file).catch(() => {
      throw new FatalError(
        `A worker wrote ${file}, but this machine cannot see it. Output folders must be on shared storage. Copy the workers' files here, and restart.`,
      );
    });
  }
}

function requireCompleted(
  step: StepRun,
  plan: PlannedPartition[],
  states: (PartitionState | undefined)[],
  tally: Tally,
): PartitionState[] {
  const failed = plan.flatMap(({ name }, index) => {
    const state = states[index];
    return state?.failure && state.managerId === step.id ? [{ name, failure: state.failure }] : [];
  });
  const [first] = failed;
  if (first) {
    const others = failed.length > 1 ? ` (${failed.length} of ${plan.length} partitions failed)` : '';
    const message = `In ${first.name}: ${first.failure.message}${others}`;
    throw new FailedElsewhere({ ...first.failure, message, partition: first.name });
  }
  if (states.some((state) => state?.status !== 'COMPLETED')) throw step.scope.signal.reason ?? new StopRequested();
  tally.checkShare();
  return states as PartitionState[];
}

function orderFor(step: StepRun, plan: PlannedPartition[], index: number, peers: number): PartitionOrder {
  const { checkpointId, position } = plan[index] as PlannedPartition;
  const saved = { partition: save(partitionAt(plan, index)), position: save(position) };
  return { step: step.name, managerId: step.id, checkpointId, peers, ...saved };
}

function resultOf(
  { checkpoint, counts, files }: PartitionState,
  plan: PlannedPartition[],
  index: number,
): PartitionResult {
  const state = checkpoint === null ? {} : loadCheckpoint(checkpoint).state;
  return { ...partitionAt(plan, index), state, counts, files };
}
