import { maskCause } from '../../define/cause.ts';
import { sumCounters } from '../../define/checkpoint.ts';
import type { ExecutionEnd, Outcome } from '../../define/journal.ts';
import { runCounts } from '../../views/run-facts.ts';
import type { JobExecution, Prisma, Repository, TransactionClient } from '../repository.ts';
import { unusualAbout } from '../unusual.ts';
import { RUNNING, storable } from './ownership.ts';
import { rollUp } from './roll-up.ts';
import { dropSkips } from './skips.ts';

const HOUR_MS = 3_600_000;

export async function totalsOf(
  db: TransactionClient,
  executionId: number,
): Promise<Pick<JobExecution, 'readCount' | 'writeCount' | 'skipCount'>> {
  const steps = await db.stepExecution.findMany({
    where: { executionId, parentId: null },
    omit: { samples: true, checkpoint: true },
  });
  const { readCount, writeCount, skipCount } = runCounts(steps.map((step) => sumCounters([step])));
  return { readCount: BigInt(readCount), writeCount: BigInt(writeCount), skipCount: BigInt(skipCount) };
}

/**
 * Ends a running execution, as its runner reports or on behalf of one that is gone. Does nothing if it has ended already,
 * or if `onlyIf` no longer holds.
 */
export async function endExecution(
  repository: Repository,
  id: number,
  end: Outcome & Partial<ExecutionEnd>,
  onlyIf: Pick<Prisma.JobExecutionWhereInput, 'leaseUntil' | 'leaseInGrace'> = {},
): Promise<void> {
  const { status, exitCode, turns, notices = [] } = end;
  const endedAt = await repository.now();
  await repository.transaction(async (db) => {
    const { count } = await db.jobExecution.updateMany({ where: { id, endedAt: null, ...onlyIf }, data: { endedAt } });
    if (count === 0) return;
    const row = await db.jobExecution.findUniqueOrThrow({ where: { id } });
    const cutOffStep = await endRunningSteps(db, { executionId: id }, end, endedAt);
    const failure = end.failure && { ...end.failure, step: end.failure.step ?? cutOffStep };
    // A failure that the flow has dealt with is never tried again.
    if (status === 'COMPLETED') {
      await db.stepExecution.updateMany({
        where: { executionId: id, status: 'FAILED', replaced: false },
        data: { status: 'ABANDONED' },
      });
    }

    const totals = await totalsOf(db, id);
    await db.jobExecution.updateMany({
      where: { id },
      data: {
        ...totals,
        status,
        exitCode,
        leaseUntil: null,
        failure: failure && JSON.stringify(failure),
        cause: failure && storable(maskCause(failure.message, failure.record?.source)),
        ...(turns && { turns: JSON.stringify(turns) }),
        notices: JSON.stringify([...JSON.parse(row.notices), ...notices]),
        unusual: JSON.stringify(await unusualAbout(db, { ...row, ...totals, status })),
        autoRestartDue: failure?.kind === 'died' && row.autoRestartsLeft > 0 && row.status !== 'STOPPING',
      },
    });
    await db.resourceLock.deleteMany({ where: { executionId: id } });
    const outcome = { hour: new Date(endedAt.getTime() - (endedAt.getTime() % HOUR_MS)), job: row.job, status };
    await db.hourlyOutcome.upsert({
      where: { hour_job_status: outcome },
      create: { ...outcome, count: 1 },
      update: { count: { increment: 1 } },
    });
  });
}

/** Steps whose runner is gone. Gives the name of one. */
export async function endRunningSteps(
  db: TransactionClient,
  which: Pick<Prisma.StepExecutionWhereInput, 'id' | 'executionId' | 'parentId'>,
  end: Outcome,
  endedAt: Date,
): Promise<string | null> {
  const steps = await db.stepExecution.findMany({
    where: { ...which, status: { in: RUNNING } },
    select: { id: true, executionId: true, name: true, inTarget: true, checkpointSeq: true, partitionCount: true },
    orderBy: { id: 'asc' },
  });
  for (const { id, name, inTarget, checkpointSeq } of steps) {
    const failure = end.failure && JSON.stringify({ ...end.failure, step: name });
    await db.stepExecution.updateMany({
      where: { id },
      data: { status: end.status, exitCode: end.exitCode, endedAt, failure, provisional: inTarget, secondsLeft: null },
    });
    if (!inTarget) await dropSkips(db, id, { gt: Number(checkpointSeq) });
  }
  for (const step of steps) if (step.partitionCount > 0) await rollUp(db, step);
  return steps[0]?.name ?? null;
}
