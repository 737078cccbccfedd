import type { Assignment, EarlierStep, Leftovers } from '../../define/assignment.ts';
import { sumCounters } from '../../define/checkpoint.ts';
import type { Values } from '../../define/scope.ts';
import type { Status } from '../../views/common.ts';
import type { JobExecution, Repository, StepExecution } from '../repository.ts';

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

function passOf(rows: StepRow[]): Pass {
  const { id, name, pass, status, exitCode, checkpointId, checkpointSeq, checkpoint, files } = rows.at(-1) as StepRow;
  const position = { checkpointId, checkpointSeq, checkpoint: status === 'COMPLETED' ? null : checkpoint };
  const counts = sumCounters(rows);
  return {
    rows,
    step: { id, name, pass, status: status as Status, exitCode, counts, files: JSON.parse(files), ...position },
  };
}

export function leftoversOf({ passes }: RoundHistory, context: string | null): Leftovers {
  // A step that never got as far as its claim has left nothing, and its target may not even exist.
  const claimed = passes.filter(
    ({ step, rows }) => step.status !== 'COMPLETED' && rows.some(({ guarantee }) => guarantee),
  );
  return { steps: claimed.map(({ step }) => step), context };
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
  return leftoversOf(await historyOf(repository, execution, 'earlier-rounds'), context);
}
