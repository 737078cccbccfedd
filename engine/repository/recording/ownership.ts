import { OwnershipLostError } from '../../define/errors.ts';
import type { LockHolder } from '../../define/journal.ts';
import type { JobExecution, Repository, TransactionClient } from '../repository.ts';

export const RUNNING = ['STARTING', 'STARTED', 'STOPPING'];

/**
 * A transaction that fails unless the execution is still running. Its first write locks the execution's row, so whoever
 * gives the run up for dead comes wholly before it or wholly after.
 */
export function asOwner<T>(
  repository: Repository,
  id: number,
  work: (db: TransactionClient) => Promise<T>,
): Promise<T> {
  return repository.transaction(async (db) => {
    const { count } = await db.jobExecution.updateMany({ where: { id, endedAt: null }, data: { endedAt: null } });
    if (count === 0)
      throw new OwnershipLostError(`Execution ${id} has been ended by someone else, and may do no more.`);
    return work(db);
  });
}

/** The same for one step, which fails too if it is a partition that its worker has lost. */
export function asStepOwner<T>(
  repository: Repository,
  executionId: number,
  id: number,
  work: (db: TransactionClient) => Promise<T>,
): Promise<T> {
  return asOwner(repository, executionId, async (db) => {
    if ((await db.stepExecution.count({ where: { id, replaced: true } })) > 0)
      throw new OwnershipLostError('The partition has moved to another worker.');
    return work(db);
  });
}

export async function renewLeases(repository: Repository, ids: number[], leaseMs: number): Promise<void> {
  const leaseUntil = new Date((await repository.now()).getTime() + leaseMs);
  await repository.db.jobExecution.updateMany({
    where: { id: { in: ids }, endedAt: null },
    data: { leaseUntil, leaseInGrace: false },
  });
}

export type Lease = Pick<
  JobExecution,
  'id' | 'status' | 'owner' | 'leaseUntil' | 'leaseInGrace' | 'forceStop' | 'waitsFor'
>;

/** Of the running executions: those with these ids, or all. */
export function findLeases({ db }: Repository, ids?: number[]): Promise<Lease[]> {
  return db.jobExecution.findMany({
    where: ids ? { id: { in: ids }, endedAt: null } : { status: { in: RUNNING } },
    select: {
      id: true,
      status: true,
      owner: true,
      leaseUntil: true,
      leaseInGrace: true,
      forceStop: true,
      waitsFor: true,
    },
  });
}

/** Gives a lapsed lease one more interval, unless it has been renewed meanwhile. */
export async function grantGrace({ db }: Repository, { id, leaseUntil }: Lease, until: Date): Promise<void> {
  await db.jobExecution.updateMany({
    where: { id, endedAt: null, leaseUntil, leaseInGrace: false },
    data: { leaseUntil: until, leaseInGrace: true },
  });
}

/** Gives who holds the resource: the asker, if it was free. */
export function lockResource(
  repository: Repository,
  executionId: number,
  resource: string,
  holder: LockHolder,
): Promise<LockHolder & { executionId: number }> {
  return asOwner(repository, executionId, async (db) => {
    const data = { resource, executionId, ...holder };
    return db.resourceLock.upsert({ where: { resource }, create: data, update: { resource } });
  });
}

/** PostgreSQL stores no NUL in text. */
export function storable(text: string): string {
  return text.replaceAll('\0', '␀');
}
