import { Status } from '../../views/common.ts';
import type { FiringOutcome } from '../../views/schedule.ts';
import { join } from '../history/sql.ts';
import { storable } from '../recording/ownership.ts';
import type { Firing, JobExecution, Prisma, Repository, Schedule, TransactionClient } from '../repository.ts';
import { unlessTaken } from './schedules.ts';

export type NewFiring = Omit<Prisma.FiringCreateManyInput, 'scheduleId' | 'job' | 'outcome'> & {
  outcome: FiringOutcome;
};

/** What set a firing off, besides the time. */
export interface Cause {
  file?: { path: string; changedAt: number };
  after?: { id: number; status: string; parameters: Record<string, unknown> };
  /** The jobs that have started each other, up to this one. */
  chain?: string[];
}

export const ENDED: Status[] = ['COMPLETED', 'FAILED', 'STOPPED', 'ABANDONED'];
export const UNFINISHED: Status[] = Status.options.filter((status) => !ENDED.includes(status));

export function causeOf({ cause }: Firing): Cause {
  return JSON.parse(cause);
}

/** Null if that occasion has been recorded already. */
export function addFiring({ db }: Repository, { id, job }: Schedule, firing: NewFiring): Promise<Firing | null> {
  return unlessTaken(db.firing.create({ data: { ...firing, scheduleId: id, job } }));
}

/** Records the firings and moves the schedule on, unless another server has, or the schedule has changed. */
export function advance(
  repository: Repository,
  { id, job, nextAt, rule }: Schedule,
  firings: NewFiring[],
  next: Date | null,
): Promise<void> {
  return repository.transaction(async (db) => {
    const { count } = await db.schedule.updateMany({
      where: { id, nextAt, rule, paused: false },
      data: { nextAt: next },
    });
    if (count === 1)
      await db.firing.createMany({ data: firings.map((firing) => ({ ...firing, scheduleId: id, job })) });
  });
}

export function findFiring({ db }: Repository, where: Prisma.FiringWhereInput): Promise<Firing | null> {
  return db.firing.findFirst({ where, orderBy: { id: 'desc' } });
}

export function findFirings(
  { db }: Repository,
  where: Prisma.FiringWhereInput,
  order: 'asc' | 'desc',
  take: number,
): Promise<Firing[]> {
  return db.firing.findMany({ where, orderBy: { id: order }, take });
}

export async function changeFirings(
  { db }: Pick<Repository, 'db'> | { db: TransactionClient },
  where: Prisma.FiringWhereInput,
  { reason, ...data }: Prisma.FiringUpdateManyMutationInput & { reason?: string | null },
): Promise<number> {
  return (await db.firing.updateMany({ where, data: { ...data, reason: reason && storable(reason) } })).count;
}

export interface Queue {
  scheduleId: number;
  count: number;
  since: Date;
}

/** The schedules that have firings waiting, the one that has waited longest first. */
export async function queues({ db }: Repository, scheduleIds?: number[]): Promise<Queue[]> {
  const groups = await db.firing.groupBy({
    by: ['scheduleId'],
    where: { outcome: 'waiting', scheduleId: { in: scheduleIds } },
    _count: true,
    _min: { dueAt: true },
  });
  return groups
    .map(({ scheduleId, _count, _min }) => ({ scheduleId, count: _count, since: _min.dueAt as Date }))
    .sort((a, b) => a.since.getTime() - b.since.getTime());
}

/** By schedule, the executions that are going on with an instance that it began, restarts included. */
export async function runsGoing({ db }: Repository): Promise<Map<number, number[]>> {
  const runs = await db.jobExecution.findMany({
    where: { OR: [{ status: { in: UNFINISHED } }, { autoRestartDue: true }] },
    select: { id: true, instanceId: true },
  });
  const going = new Map<number, number[]>();
  if (runs.length === 0) return going;
  const idOf = new Map(runs.map(({ id, instanceId }) => [instanceId, id]));
  const pairs = await db.firing.groupBy({
    by: ['scheduleId', 'instanceId'],
    where: { instanceId: { in: [...idOf.keys()] } },
  });
  for (const { scheduleId, instanceId } of pairs) {
    going.set(scheduleId, [...(going.get(scheduleId) ?? []), idOf.get(instanceId as number) as number]);
  }
  return going;
}

export type Outcome = Pick<JobExecution, 'id' | 'instanceId' | 'status'>;

/** For each firing that has one: the newest attempt of the instance that it began, or the execution in its way. */
export async function executionsOf({ db }: Repository, firings: Firing[]): Promise<(Outcome | undefined)[]> {
  const select = { id: true, instanceId: true, status: true };
  const instanceIds = firings.flatMap(({ instanceId }) => instanceId ?? []);
  const ids = firings.flatMap(({ instanceId, executionId }) => (instanceId ? [] : (executionId ?? [])));
  const newest = await db.jobExecution.findMany({ where: { instanceId: { in: instanceIds }, latest: true }, select });
  const others = await db.jobExecution.findMany({ where: { id: { in: ids } }, select });
  const byInstance = new Map(newest.map((execution) => [execution.instanceId, execution]));
  const byId = new Map(others.map((execution) => [execution.id, execution]));
  return firings.map(({ instanceId, executionId }) =>
    instanceId ? byInstance.get(instanceId) : byId.get(executionId ?? 0),
  );
}

export async function newestFirings({ db }: Repository, scheduleIds: number[]): Promise<Firing[]> {
  if (scheduleIds.length === 0) return [];
  const rows = await db.$queryRaw<{ id: number | bigint | null }[]>`
    SELECT (SELECT max(f.id) FROM firing f WHERE f."scheduleId" = s.id) AS id
    FROM schedule s WHERE s.id IN (${join(scheduleIds)})`;
  return db.firing.findMany({ where: { id: { in: rows.flatMap(({ id }) => (id === null ? [] : Number(id))) } } });
}

/** How many of each schedule's firings have each outcome, and of the started ones each status. */
export async function tally(
  { db }: Repository,
  scheduleIds: number[],
): Promise<{ scheduleId: number; outcome: string; status: string | null; count: number }[]> {
  if (scheduleIds.length === 0) return [];
  const rows = await db.$queryRaw<{ id: number | bigint; outcome: string; status: string | null; n: bigint }[]>`
    SELECT f."scheduleId" AS id, f.outcome, e.status, count(*) AS n
    FROM firing f LEFT JOIN job_execution e ON e."instanceId" = f."instanceId" AND e.latest = true
    WHERE f."scheduleId" IN (${join(scheduleIds)}) GROUP BY 1, 2, 3`;
  return rows.map(({ id, outcome, status, n }) => ({ scheduleId: Number(id), outcome, status, count: Number(n) }));
}
