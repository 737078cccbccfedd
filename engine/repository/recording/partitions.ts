import { failed } from '../../define/flow-walk.ts';
import type { PartitionState, PartitionSums, PartitionsReport, StartedPartition } from '../../define/journal.ts';
import type { Partition, PartitionOrder } from '../../define/partition.ts';
import { load } from '../../define/saved.ts';
import type { Repository, TransactionClient } from '../repository.ts';
import { partitionPasses, passOf } from './assignments.ts';
import { endRunningSteps } from './endings.ts';
import { asOwner, storable } from './ownership.ts';
import { standingBy } from './remote-partitions.ts';
import { rollUp } from './roll-up.ts';
import { inheritanceFrom } from './steps.ts';

/** A partition that takes down every process that runs it must not go round for ever. */
const MAX_DEATHS = 5;

/**
 * Makes the row of a partition, which goes on from the newest one with its checkpoint. A row whose worker is lost is
 * replaced, and can record nothing more. Gives null if there is nothing to do, as when a message has come twice.
 */
export async function startPartition(
  repository: Repository,
  executionId: number,
  { managerId, checkpointId, partition }: PartitionOrder,
  { worker, alive }: { worker: string | null; alive: string[] },
): Promise<StartedPartition | null> {
  const startedAt = await repository.now();
  return asOwner(repository, executionId, async (db) => {
    const select = { name: true, pass: true, status: true } as const;
    const manager = await db.stepExecution.findUniqueOrThrow({ where: { id: managerId }, select });
    const rows = await db.stepExecution.findMany({ where: { checkpointId }, omit: { samples: true } });
    const last = rows.sort((a, b) => a.id - b.id).at(-1);
    const standing = standingBy(last, managerId, alive);
    if (manager.status !== 'STARTED' || standing === 'ended' || standing === 'running') return null;

    if (last?.parentId === managerId) {
      const deaths = rows.filter((row) => row.parentId === managerId && row.status !== 'STOPPED').length;
      const givenUp = standing === 'lost' && deaths >= MAX_DEATHS;
      const message = givenUp
        ? `Its worker was lost ${MAX_DEATHS} times. Look in the log for what ends the job's process.`
        : 'Its worker was lost, and another went on from its last commit.';
      await endRunningSteps(db, { id: last.id }, failed(message, null, 'died'), startedAt);
      await db.stepExecution.updateMany({ where: { id: last.id }, data: { replaced: true } });
      if (givenUp) return null;
    }
    const { id } = await db.stepExecution.create({
      data: {
        ...(await inheritanceFrom(db, last?.id ?? null)),
        ...{ executionId, parentId: managerId, checkpointId, partition, worker, startedAt },
        ordinal: await nextPartitionOrdinal(db, executionId),
        name: storable(`${manager.name}:${load<Partition>(partition).name}`),
        kind: 'chunk',
        pass: manager.pass,
        status: 'STARTED',
        exitCode: 'EXECUTING',
      },
      select: { id: true },
    });
    return { id, earlier: last && passOf(rows).step };
  });
}

/** Partitions count down from -1, out of the way of the steps, which the runner numbers. */
async function nextPartitionOrdinal(db: TransactionClient, executionId: number): Promise<number> {
  const lowest = await db.stepExecution.findFirstOrThrow({
    where: { executionId },
    orderBy: { ordinal: 'asc' },
    select: { ordinal: true },
  });
  return Math.min(lowest.ordinal, 0) - 1;
}

/** Of each partition that has ever started, in this attempt at the step or an earlier one. */
export async function partitionStates({ db }: Repository, managerId: number): Promise<PartitionState[]> {
  const { checkpointId } = await db.stepExecution.findUniqueOrThrow({
    where: { id: managerId },
    select: { checkpointId: true },
  });
  const managers = await db.stepExecution.findMany({
    where: { checkpointId },
    select: { id: true, executionId: true },
  });
  return (await partitionPasses(db, managers)).map(({ step, rows }) => {
    const { parentId, failure, checkpoint } = rows.at(-1) as (typeof rows)[number];
    return { ...step, checkpoint, managerId: parentId as number, failure: JSON.parse(failure ?? 'null') };
  });
}

export function reportPartitions(
  repository: Repository,
  executionId: number,
  id: number,
  { count, completed, samples, ...rates }: PartitionsReport,
): Promise<PartitionSums> {
  return asOwner(repository, executionId, async (db) => {
    const { done, secondsLeft: slowest, ...sums } = await rollUp(db, { id, executionId });
    const progress = count === 0 ? 1 : (completed + done) / count;
    // Partitions count alike in the progress, however large they are, so the step's own estimate overlooks a straggler.
    const secondsLeft = slowest > (rates.secondsLeft ?? 0) ? slowest : rates.secondsLeft;
    const data = { ...rates, secondsLeft, progress, partitionCount: count, samples: JSON.stringify(samples) };
    await db.stepExecution.updateMany({ where: { id }, data });
    return { ...sums, progress };
  });
}
