import type { AttemptOptions } from '../define/assignment.ts';
import type { Partition } from '../define/partition.ts';
import { load, save } from '../define/saved.ts';
import { findSkippedRecord } from '../repository/history/skipped.ts';
import { lockAgainstStartOver, replayObstacle, unfinishedReplay } from '../repository/replay-obstacle.ts';
import { describeSelection, reserveRecords, storeCorrection } from '../repository/replays.ts';
import type { JobExecution, Repository, TransactionClient } from '../repository/repository.ts';
import { Refusal } from '../views/refusal.ts';
import type { ReplayRequest, SkippedRecord } from '../views/skipped.ts';
import { withTypesOf } from './correction.ts';
import { requireExecution } from './explore/lookup.ts';
import { toSkippedRecord } from './explore/skipped.ts';

export async function correctSkipped(
  repository: Repository,
  id: number,
  skippedId: number,
  edited: unknown,
): Promise<SkippedRecord> {
  await requireExecution(repository, id);
  const row = Number.isSafeInteger(skippedId) && (await findSkippedRecord(repository, id, skippedId));
  if (!row) throw new Refusal('not-found', `Execution ${id} has no skipped record ${skippedId}.`);
  const text = savedCorrection(load(row.record), edited);
  const correction = text === row.record ? null : text;
  if (!(await storeCorrection(repository, skippedId, correction))) {
    const advice = 'If the replay skips it again, correct it there.';
    throw new Refusal('conflict', `A replay has taken this record, so it can no longer be changed. ${advice}`, {
      executionId: row.replay?.id,
    });
  }
  return toSkippedRecord({ ...row, correction });
}

function savedCorrection(original: unknown, edited: unknown): string {
  if (edited === undefined) throw new Refusal('invalid-request', 'Give the corrected record as `record`.');
  try {
    return save(withTypesOf(original, edited));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const reason = error instanceof RangeError ? 'It is nested too deeply.' : (error as Error).message;
    throw new Refusal('invalid-request', `The corrected record cannot be stored. ${reason}`);
  }
}

export interface ReplayOrder {
  source: JobExecution;
  options: Pick<AttemptOptions, 'replayPartition'> & { replayStep: string };
  /** To run in the transaction that makes the replay's execution. It throws unless the records are still free. */
  reserve(db: TransactionClient, replay: JobExecution): Promise<void>;
}

export async function orderReplay(repository: Repository, id: number, request: ReplayRequest): Promise<ReplayOrder> {
  const source = await requireExecution(repository, id);
  await refuseIfHindered(repository.db, source);
  const wanted = 'ids' in request ? new Set(request.ids).size : undefined;
  const { count, steps, partitions } =
    wanted === 0 ? { count: 0, steps: [], partitions: [] } : await describeSelection(repository, id, request);
  const [step] = steps;
  if (step === undefined || count < (wanted ?? 0)) {
    const missing = 'ids' in request ? 'did not skip all of these records' : `has no group ${request.groupId}`;
    throw new Refusal('not-found', `Execution ${id} ${missing}.`);
  }
  if (steps.length > 1) {
    throw new Refusal('invalid-request', `A replay runs one step, but these records come from ${steps.join(' and ')}.`);
  }
  // The step's functions may depend on the value that `by` gave to their partition.
  const [partition] = partitions;
  if (partitions.length > 1 && partitions.some((text) => load<Partition>(text).value !== undefined))
    throw new Refusal(
      'invalid-request',
      `A replay runs one partition, but these records come from ${partitions.length}.`,
    );
  // A replay's own skipped records belong to the partition that first skipped them.
  const replayPartition = partition ?? (JSON.parse(source.options) as AttemptOptions).replayPartition;

  async function reserve(db: TransactionClient, replay: JobExecution): Promise<void> {
    await lockAgainstStartOver(db, source);
    await refuseIfHindered(db, source);
    const reserved = await reserveRecords(db, id, request, replay.instanceId);
    if (reserved >= (wanted ?? 1)) return;
    const taken = wanted === undefined ? 'every record of this group' : `${wanted - reserved} of these records`;
    throw new Refusal('conflict', `Another replay has taken ${taken}. A record is replayed only once.`);
  }
  return { source, options: { replayStep: step, ...(replayPartition && { replayPartition }) }, reserve };
}

async function refuseIfHindered(db: TransactionClient, source: JobExecution): Promise<void> {
  const obstacle = await replayObstacle(db, source);
  if (obstacle) throw new Refusal('conflict', obstacle, { executionId: source.id });
}

/** To run in the transaction that starts an instance over, which will read the replay's records again. */
export async function refuseIfReplaying(db: TransactionClient, execution: JobExecution): Promise<void> {
  await lockAgainstStartOver(db, execution);
  const executionId = await unfinishedReplay(db, execution);
  if (executionId === undefined) return;
  const advice = 'Let it complete, or abandon it, before you start over.';
  throw new Refusal('conflict', `Execution ${executionId} replays records of this instance. ${advice}`, {
    executionId,
  });
}
