import type { DeclaredSchedule, Rule, ScheduleQuery } from '../../views/schedule.ts';
import { isUniqueViolation, type Prisma, type Repository, type Schedule } from '../repository.ts';

export type ScheduleFields = Pick<Schedule, 'name' | 'kind' | 'rule' | 'parameters' | 'maxConcurrentRuns' | 'nextAt'>;

export function ruleOf<Kind extends Rule['kind'] = Rule['kind']>({ rule }: Schedule): Rule & { kind: Kind } {
  return JSON.parse(rule);
}

export function fieldsOf({ name, rule, parameters }: DeclaredSchedule, nextAt: Date | null): ScheduleFields {
  const maxConcurrentRuns = rule.kind !== 'cron' ? rule.maxConcurrentRuns : rule.overlap === 'allow' ? null : 1;
  return {
    name,
    kind: rule.kind,
    rule: JSON.stringify(rule),
    parameters: JSON.stringify(parameters),
    maxConcurrentRuns,
    nextAt,
  };
}

/** Null if a name or a key is taken. */
export function unlessTaken<Result>(write: Promise<Result>): Promise<Result | null> {
  return write.catch((error: unknown) => (isUniqueViolation(error) ? null : Promise.reject(error)));
}

export function findSchedule({ db }: Repository, id: number): Promise<Schedule | null> {
  return db.schedule.findUnique({ where: { id } });
}

export function findSchedules({ db }: Repository, where: Prisma.ScheduleWhereInput): Promise<Schedule[]> {
  return db.schedule.findMany({ where, orderBy: { id: 'asc' } });
}

/** `firings` are made in the same transaction, so that a backfill is there whole or not at all. */
export function addSchedule(
  repository: Repository,
  data: Prisma.ScheduleCreateManyInput,
  firings: Omit<Prisma.FiringCreateManyInput, 'scheduleId' | 'job'>[] = [],
): Promise<Schedule> {
  return repository.transaction(async (db) => {
    const schedule = await db.schedule.create({ data });
    const owner = { scheduleId: schedule.id, job: schedule.job };
    await db.firing.createMany({
      data: firings.map((firing) => ({ ...firing, ...owner, key: `${schedule.id} ${firing.key}` })),
    });
    return schedule;
  });
}

export async function changeSchedules(
  { db }: Repository,
  where: Prisma.ScheduleWhereInput,
  data: Prisma.ScheduleUpdateManyMutationInput,
): Promise<number> {
  return (await db.schedule.updateMany({ where, data })).count;
}

export async function removeSchedule({ db }: Repository, id: number): Promise<void> {
  await db.schedule.deleteMany({ where: { id } });
}

/** The cron schedules that fire by then, soonest first. */
export function dueSchedules({ db }: Repository, by: Date, take: number): Promise<Schedule[]> {
  return db.schedule.findMany({
    where: { nextAt: { lte: by }, paused: false, retired: false },
    orderBy: { nextAt: 'asc' },
    take,
  });
}

export async function listSchedules(
  { db }: Repository,
  { job, kind, order, before, within }: ScheduleQuery & { before?: number | undefined; within?: string[] | undefined },
  take: number,
): Promise<Schedule[]> {
  const where = { retired: false, kind: { in: kind }, job: { equals: job, in: within } };
  if (order !== 'next')
    return db.schedule.findMany({ where: { ...where, id: { lt: before } }, orderBy: { id: 'desc' }, take });
  const waiting = await db.firing.groupBy({
    by: ['scheduleId'],
    where: { outcome: 'waiting' },
    orderBy: { scheduleId: 'asc' },
    take: 500,
  });
  const ids = waiting.map(({ scheduleId }) => scheduleId);
  const soonest = (id: Prisma.IntFilter): Promise<Schedule[]> =>
    db.schedule.findMany({
      where: { ...where, id, paused: false, nextAt: { not: null } },
      orderBy: { nextAt: 'asc' },
      take,
    });
  return [...(await soonest({ in: ids })), ...(await soonest({ notIn: ids }))].slice(0, take);
}
