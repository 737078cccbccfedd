import { lockInstallation } from '../installation.ts';
import { patiently } from '../patience.ts';
import type { JobExecution, Prisma, Repository, TransactionClient } from '../repository.ts';
import { RUNNING } from './ownership.ts';

/** The owner of a waiting run that any fitting host may start. It has no lease, so it outlives every process. */
export const NOBODY = '';

export const WAITING = { status: 'STARTING', waitsFor: { not: null } } as const;
/** A job that runs as a step of another is part of that run. */
export const COUNTED = {
  status: { in: RUNNING },
  waitsFor: null,
  parentId: null,
} satisfies Prisma.JobExecutionWhereInput;

type Limited = Pick<JobExecution, 'job' | 'runLimit'>;

const runs = (count: number): string => (count === 1 ? '1 run' : `${count} runs`);

/** Which limit keeps a run from starting, in words. */
export async function limitInTheWay(
  db: TransactionClient,
  { job, runLimit }: Limited,
  overall: number,
): Promise<string | null> {
  if (runLimit !== null && (await db.jobExecution.count({ where: { ...COUNTED, job } })) >= runLimit)
    return `${job} allows ${runs(runLimit)} at a time.`;
  return (await db.jobExecution.count({ where: COUNTED })) >= overall
    ? `All jobs together may have ${runs(overall)} at a time.`
    : null;
}

/** Why a new run must wait. Call it in the transaction that makes the run. */
export async function reasonToWait(
  db: TransactionClient,
  run: Limited & Pick<JobExecution, 'code'>,
  overall: number,
): Promise<string | null> {
  await lockInstallation(db);
  const ahead = await db.jobExecution.findFirst({
    where: { ...WAITING, job: run.job, code: run.code },
    select: { waitsFor: true },
  });
  return (await limitInTheWay(db, run, overall)) ?? ahead?.waitsFor ?? null;
}

/** Each job's runs start in the order of their launch. Those of other code wait apart, since no worker may want them. */
export async function nextInLine({ db }: Repository): Promise<JobExecution[]> {
  const heads = await db.jobExecution.groupBy({ by: ['job', 'code'], where: WAITING, _min: { id: true } });
  if (heads.length === 0) return [];
  return db.jobExecution.findMany({
    where: { id: { in: heads.map(({ _min }) => _min.id as number) } },
    orderBy: { id: 'asc' },
  });
}

export function countWaiting({ db }: Repository, jobs?: string[]): Promise<number> {
  return db.jobExecution.count({ where: { ...WAITING, ...(jobs && { job: { in: jobs } }) } });
}

/** For the run at the head of a line, and those behind it. */
export async function explainWait(
  { db }: Repository,
  { job, code, waitsFor }: JobExecution,
  reason: string,
): Promise<void> {
  if (reason !== waitsFor)
    await db.jobExecution.updateMany({ where: { ...WAITING, job, code }, data: { waitsFor: reason } });
}

export interface Taker extends Pick<JobExecution, 'owner' | 'graph' | 'code'> {
  leaseMs: number;
  overall: number;
}

/** Makes a waiting run the taker's. Gives null if a limit is in the way after all, or someone else was first. */
export async function takeWaiting(
  repository: Repository,
  run: JobExecution,
  taker: Taker,
): Promise<JobExecution | null> {
  const { leaseMs, overall, ...fields } = taker;
  const leaseUntil = new Date((await repository.now()).getTime() + leaseMs);
  return repository.transaction(async (db) => {
    await lockInstallation(db);
    if (await limitInTheWay(db, run, overall)) return null;
    const [taken] = await db.jobExecution.updateManyAndReturn({
      where: { id: run.id, ...WAITING },
      data: { ...fields, leaseUntil, leaseInGrace: false, waitsFor: null },
    });
    return taken ?? null;
  });
}

/**
 * The runs that `stop` ends go on elsewhere, and use up none of their automatic restarts. Those that someone had asked
 * to stop stay stopped.
 */
export async function handingOver(
  { db }: Repository,
  running: number[],
  stop: () => Promise<void>,
  onOutage: (error: unknown) => void,
): Promise<void> {
  if (running.length === 0) return stop();
  const where = { id: { in: running }, endedAt: null, status: { not: 'STOPPING' } };
  const unasked = await patiently(() => db.jobExecution.findMany({ where, select: { id: true } }), onOutage);
  await stop();
  const stopped = { id: { in: unasked.map(({ id }) => id) }, status: 'STOPPED', latest: true, restartable: true };
  const data = { autoRestartDue: true, autoRestartsLeft: { increment: 1 } };
  await patiently(() => db.jobExecution.updateMany({ where: { ...stopped, autoRestartDue: false }, data }), onOutage);
}
