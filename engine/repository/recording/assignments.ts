import type { Assignment, EarlierStep, Leftovers } from '../../define/assignment.ts';
import { sumCounters } from '../../define/checkpoint.ts';
import type { Values } from '../../define/scope.ts';
import type { Status } from '../../views/common.ts';
import type { JobExecution, Repository, StepExecution, TransactionClient } from '../repository.ts';

type StepRow = Omit<StepExecution, 'samples'>;

/** The newest execution of one pass of a step, and all that share its checkpoint. */
export interface Pass {
  step: EarlierStep;
  rows: StepRow[];
}

export interface RoundHistory {
  passes: Pass[];
  starts: Record<string, number>;
}

/** What the instance's attempts, up to this one, have done in one round, or in all the rounds before it. */
export async function historyOf(
  { db }: Repository,
  { instanceId, attempt, round }: JobExecution,
  which: 'this-round' | 'earlier-rounds' = 'this-round',
): Promise<RoundHistory> {
  const attempts = await db.jobExecution.findMany({
    where: { instanceId, attempt: { lte: attempt }, round: which === 'this-round' ? round : { lt: round } },
    select: { id: true },
  });
  const rows = await db.stepExecution.findMany({
    where: { executionId: { in: attempts.map(({ id }) => id) }, parentId: null },
    omit: { samples: true },
  });

  const starts = new Map<string, number>();
  const passes = new Map<string, StepRow[]>();
  for (const row of rows.sort((a, b) => a.id - b.id)) {
    starts.set(row.name, (starts.get(row.name) ?? 0) + 1);
    const key = which === 'this-round' ? `${row.pass} ${row.name}` : row.checkpointId;
    const earlier = passes.get(key) ?? [];
    passes.set(key, earlier[0]?.checkpointId === row.checkpointId ? [...earlier, row] : [row]);
  }
  return { passes: [...passes.values()].map(passOf), starts: Object.fromEntries(starts) };
}

/** The partitions of these executions of one step, each with all its rows. */
export async function partitionPasses(
  db: TransactionClient,
  managers: Pick<StepRow, 'id' | 'executionId'>[],
): Promise<Pass[]> {
  const passes = new Map<string, StepRow[]>();
  for (const { id, executionId } of managers.toSorted((a, b) => a.id - b.id)) {
    const where = { executionId, parentId: id };
    for (const row of await db.stepExecution.findMany({ where, orderBy: { id: 'asc' }, omit: { samples: true } }))
      passes.set(row.checkpointId, [...(passes.get(row.checkpointId) ?? []), row]);
  }
  return [...passes.values()].map(passOf);
}

export function passOf(rows: StepRow[]): Pass {
  const { id, name, pass, status, exitCode, checkpointId, checkpointSeq, checkpoint, files } = rows.at(-1) as StepRow;
  const inTarget = rows.some((row) => row.inTarget);
  const position = {
    checkpointId,
    checkpointSeq: Number(checkpointSeq),
    inTarget,
    checkpoint: status === 'COMPLETED' ? null : checkpoint,
  };
  const counts = sumCounters(rows);
  return {
    rows,
    step: { id, name, pass, status: status as Status, exitCode, counts, files: JSON.parse(files), ...position },
  };
}

export async function leftoversOf(
  { db }: Repository,
  { passes }: RoundHistory,
  context: string | null,
): Promise<Leftovers> {
  const steps: Leftovers['steps'] = [];
  for (const pass of passes.filter(({ step }) => step.status !== 'COMPLETED')) {
    const isPartitioned = pass.rows.some(({ partitionCount }) => partitionCount > 0);
    for (const { step, rows } of isPartitioned ? await partitionPasses(db, pass.rows) : [pass]) {
      // A step that never got as far as its claim has left nothing, and its target may not even exist.
      if (step.status === 'COMPLETED' || !rows.some(({ guarantee }) => guarantee)) continue;
      const partition = rows[0]?.partition;
      steps.push({ ...step, name: pass.step.name, ...(partition && { partition }) });
    }
  }
  return { steps, context };
}

export async function assignmentFor(
  repository: Repository,
  execution: JobExecution,
  parameters: Values,
): Promise<Assignment> {
  const { id, instanceId, attempt, round, context } = execution;
  const { passes, starts } = attempt === 1 ? { passes: [], starts: {} } : await historyOf(repository, execution);
  return {
    executionId: id,
    instanceId,
    attempt,
    parameters,
    options: JSON.parse(execution.options),
    context,
    turns: JSON.parse(execution.turns),
    earlierSteps: passes.map(({ step }) => step),
    starts,
    startedOver:
      round === 1
        ? null
        : passes.length > 0
          ? { steps: [], context: null }
          : await earlierLeftovers(repository, execution),
  };
}

async function earlierLeftovers(repository: Repository, execution: JobExecution): Promise<Leftovers> {
  const { context } = await repository.db.jobExecution.findFirstOrThrow({
    where: { instanceId: execution.instanceId, round: { lt: execution.round } },
    orderBy: { attempt: 'desc' },
    select: { context: true },
  });
  return leftoversOf(repository, await historyOf(repository, execution, 'earlier-rounds'), context);
}
