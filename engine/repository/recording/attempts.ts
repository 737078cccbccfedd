import { indexParameters } from '../parameter-index.ts';
import { releaseRecords } from '../replays.ts';
import {
  isUniqueViolation,
  type JobExecution,
  type Prisma,
  type Repository,
  type TransactionClient,
} from '../repository.ts';
import { RUNNING, storable } from './ownership.ts';

export type Attempt = JobExecution & { instance: { run: number } };

export interface NewAttempt {
  fields: Omit<
    Prisma.JobExecutionCreateManyInput,
    'instanceId' | 'attempt' | 'status' | 'exitCode' | 'createdAt' | 'owner'
  >;
  leaseMs: number;
  /** A new instance, or the newest attempt of an existing one as it was when it was judged. */
  of: { key: string; run: number } | { previous: JobExecution };
  /** The parameters to search by. */
  searchable: Record<string, unknown>;
  /** Runs first in the same transaction, and says whether the run must wait, and for whom. */
  placement(db: TransactionClient): Promise<Pick<JobExecution, 'waitsFor' | 'owner'>>;
  /** Runs in the same transaction. If it throws, nothing is made. */
  alongside?: ((db: TransactionClient, execution: JobExecution) => Promise<void>) | undefined;
}

/** Gives null if another process has got in first, and the launch must be judged again. */
export async function createAttempt(repository: Repository, attempt: NewAttempt): Promise<JobExecution | null> {
  const { fields, of } = attempt;
  const createdAt = await repository.now();
  const leaseUntil = new Date(createdAt.getTime() + attempt.leaseMs);
  try {
    return await repository.transaction(async (db) => {
      const placement = await attempt.placement(db);
      const place = 'previous' in of ? await follow(db, of.previous) : await begin(db, { job: fields.job, ...of });
      if (!place) return null;
      const execution = await db.jobExecution.create({
        data: { ...fields, ...placement, ...place, status: 'STARTING', exitCode: 'UNKNOWN', createdAt, leaseUntil },
      });
      await indexParameters(db, execution, attempt.searchable);
      await attempt.alongside?.(db, execution);
      return execution;
    });
  } catch (error) {
    if (isUniqueViolation(error)) return null;
    throw error;
  }
}

type Place = Pick<JobExecution, 'instanceId' | 'attempt'>;

async function begin(db: TransactionClient, data: { job: string; key: string; run: number }): Promise<Place> {
  return { instanceId: (await db.jobInstance.create({ data })).id, attempt: 1 };
}

async function follow(db: TransactionClient, { id, status, instanceId, attempt }: JobExecution): Promise<Place | null> {
  const { count } = await db.jobExecution.updateMany({
    where: { id, status, latest: true },
    data: { latest: false, autoRestartDue: false },
  });
  return count === 1 ? { instanceId, attempt: attempt + 1 } : null;
}

export function newestAttempt({ db }: Repository, instanceId: number): Promise<JobExecution> {
  return db.jobExecution.findFirstOrThrow({ where: { instanceId }, orderBy: { attempt: 'desc' } });
}

/** Of the newest instance with this identity. */
export async function newestAttemptByKey(repository: Repository, job: string, key: string): Promise<Attempt | null> {
  const instance = await repository.db.jobInstance.findFirst({ where: { job, key }, orderBy: { run: 'desc' } });
  return instance && { ...(await newestAttempt(repository, instance.id)), instance };
}

/** Of the job's newest instance, replays aside. */
export async function newestAttemptOfJob(repository: Repository, job: string): Promise<JobExecution | null> {
  const first = await repository.db.jobExecution.findFirst({
    where: { job, attempt: 1, replayOfId: null },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  });
  return first && newestAttempt(repository, first.instanceId);
}

export async function dueForAutoRestart({ db }: Repository): Promise<number[]> {
  const rows = await db.jobExecution.findMany({ where: { autoRestartDue: true }, select: { id: true } });
  return rows.map(({ id }) => id);
}

export async function giveUpAutoRestart(
  { db }: Repository,
  { id, notices }: JobExecution,
  reason: string,
): Promise<void> {
  await db.jobExecution.updateMany({
    where: { id, autoRestartDue: true },
    data: { autoRestartDue: false, notices: JSON.stringify([...JSON.parse(notices), reason]) },
  });
}

/** Only a request: the owner writes the outcome. Gives whether it was taken. */
export async function requestStop({ db }: Repository, id: number, force: boolean): Promise<boolean> {
  const { count } = await db.jobExecution.updateMany({
    where: { id, status: { in: force ? RUNNING : ['STARTING', 'STARTED'] } },
    data: { status: 'STOPPING', forceStop: force },
  });
  return count === 1;
}

export function markAbandoned(repository: Repository, id: number): Promise<boolean> {
  return repository.transaction(async (db) => {
    const [abandoned] = await db.jobExecution.updateManyAndReturn({
      where: { id, latest: true, status: { in: ['FAILED', 'STOPPED'] } },
      data: { status: 'ABANDONED', autoRestartDue: false },
    });
    if (abandoned?.replayOfId) await releaseRecords(db, abandoned.instanceId);
    return abandoned !== undefined;
  });
}

export async function saveNote({ db }: Repository, id: number, note: string | null): Promise<void> {
  await db.jobExecution.updateMany({ where: { id }, data: { note: note ? storable(note) : null } });
}
