import { loadCheckpoint, NO_COUNTS, sumCounters } from '../../define/checkpoint.ts';
import type { ClaimReport, StepEnd, StepReport, StepStart } from '../../define/journal.ts';
import type { Counters } from '../../views/common.ts';
import type { Prisma, Repository, StepExecution, TransactionClient } from '../repository.ts';
import { totalsOf } from './endings.ts';
import { asOwner, asStepOwner, storable } from './ownership.ts';
import { rollUp } from './roll-up.ts';
import { dropSkips } from './skips.ts';

export async function startExecution(repository: Repository, id: number): Promise<void> {
  const startedAt = await repository.now();
  await asOwner(repository, id, async (db) => {
    await db.jobExecution.updateMany({ where: { id }, data: { startedAt, exitCode: 'EXECUTING' } });
    await db.jobExecution.updateMany({ where: { id, status: 'STARTING' }, data: { status: 'STARTED' } });
  });
}

const INHERITED = {
  checkpoint: true,
  checkpointSeq: true,
  resumesAt: true,
  progress: true,
  childExecutionId: true,
  partitionCount: true,
} as const;

export async function inheritanceFrom(
  db: TransactionClient,
  id: number | null,
): Promise<Partial<Pick<StepExecution, keyof typeof INHERITED>>> {
  return id === null ? {} : db.stepExecution.findUniqueOrThrow({ where: { id }, select: INHERITED });
}

/** The row is made with the checkpoint that it inherits, so that a crash before its first commit loses nothing. */
export async function startStep(repository: Repository, executionId: number, start: StepStart): Promise<number> {
  const { resumes, turns, context, ...step } = start;
  const startedAt = await repository.now();
  return asOwner(repository, executionId, async (db) => {
    const inherited = await inheritanceFrom(db, resumes);
    await db.jobExecution.updateMany({ where: { id: executionId }, data: { turns: JSON.stringify(turns), context } });
    const { id } = await db.stepExecution.upsert({
      where: { executionId_ordinal: { executionId, ordinal: step.ordinal } },
      create: { ...step, ...inherited, executionId, status: 'STARTED', exitCode: 'EXECUTING', startedAt },
      update: { startedAt },
      select: { id: true },
    });
    return id;
  });
}

/**
 * The claimed checkpoint says which attempt made the last commit, and with what counters. That attempt is corrected, any
 * after it committed nothing, and records skipped for commits that never happened are removed.
 */
export function settleClaim(
  repository: Repository,
  executionId: number,
  stepId: number,
  claim: ClaimReport,
): Promise<Counters> {
  const { seq: checkpointSeq, checkpoint, guarantee, inTarget } = claim;
  const last = checkpoint === null ? undefined : loadCheckpoint(checkpoint);
  return asStepOwner(repository, executionId, stepId, async (db) => {
    const { checkpointId } = await db.stepExecution.update({
      where: { id: stepId },
      data: { checkpointSeq, checkpoint, guarantee, inTarget },
      select: { checkpointId: true },
    });
    const earlier = await db.stepExecution.findMany({
      where: { checkpointId, id: { not: stepId } },
      omit: { samples: true, checkpoint: true },
    });
    for (const step of earlier) {
      const upToDate = !step.provisional && Number(step.checkpointSeq) === checkpointSeq;
      // A partitioned step's counters are corrected by its partitions' claims.
      if (upToDate || step.partitionCount > 0 || step.id < (last?.stepId ?? 0)) continue;
      const { rollbackCount: _kept, ...counters } = step.id === last?.stepId ? last.counters : NO_COUNTS;
      const data = { ...counters, checkpointSeq, checkpoint, provisional: false };
      await db.stepExecution.updateMany({ where: { id: step.id }, data });
      await dropSkips(db, step.id, { gt: checkpointSeq });
      if (step.parentId !== null) await rollUp(db, { id: step.parentId, executionId: step.executionId });
      await db.jobExecution.updateMany({ where: { id: step.executionId }, data: await totalsOf(db, step.executionId) });
      Object.assign(step, counters);
    }
    return sumCounters(earlier);
  });
}

function reportColumns({
  seq,
  counters,
  time,
  samples,
  resumesAt,
  progress,
  ...rest
}: StepReport): Prisma.StepExecutionUpdateInput {
  return {
    ...rest,
    ...counters,
    ...time,
    checkpointSeq: seq,
    samples: JSON.stringify(samples),
    // A step that has not read yet keeps what it inherited.
    ...(resumesAt !== null && { resumesAt: storable(resumesAt) }),
    ...(progress !== null && { progress }),
  };
}

export async function reportStep(
  repository: Repository,
  executionId: number,
  id: number,
  report: StepReport,
): Promise<void> {
  await asStepOwner(repository, executionId, id, (db) =>
    db.stepExecution.updateMany({ where: { id }, data: reportColumns(report) }),
  );
}

export async function endStep(repository: Repository, executionId: number, id: number, end: StepEnd): Promise<void> {
  const { status, exitCode, failure, provisional, files, report, context } = end;
  const endedAt = await repository.now();
  await asStepOwner(repository, executionId, id, async (db) => {
    const { partitionCount } = await db.stepExecution.update({
      where: { id },
      select: { partitionCount: true },
      data: {
        ...(report && reportColumns(report)),
        ...(status === 'COMPLETED' && { progress: 1 }),
        status,
        exitCode,
        endedAt,
        provisional,
        files: JSON.stringify(files),
        failure: failure && JSON.stringify(failure),
      },
    });
    if (report && !provisional) await dropSkips(db, id, { gt: report.seq });
    if (context !== null) await db.jobExecution.updateMany({ where: { id: executionId }, data: { context } });
    if (partitionCount > 0) await rollUp(db, { id, executionId });
    await db.resourceLock.deleteMany({ where: { executionId, stepId: id } });
  });
}

export async function childOf({ db }: Repository, stepId: number): Promise<number | null> {
  const step = await db.stepExecution.findUniqueOrThrow({ where: { id: stepId }, select: { childExecutionId: true } });
  return step.childExecutionId;
}

export async function linkChild(db: TransactionClient, stepId: number, childExecutionId: number): Promise<void> {
  await db.stepExecution.updateMany({ where: { id: stepId }, data: { childExecutionId } });
}
