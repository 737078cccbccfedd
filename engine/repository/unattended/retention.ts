import { setImmediate as breathe } from 'node:timers/promises';
import { join } from '../history/sql.ts';
import type { Prisma, Repository, TransactionClient } from '../repository.ts';
import { UNFINISHED } from './firings.ts';

/** Rows in one statement, so that no run ever waits long for the repository. */
const BATCH = 500;
const INSTANCES_AT_ONCE = 100;
const CLOSED = { latest: true, status: { in: ['COMPLETED', 'ABANDONED'] } };

export async function jobsInHistory({ db }: Repository): Promise<string[]> {
  const jobs: string[] = [];
  // One step of the index for each job, however many instances it has.
  for (;;) {
    const where = { job: { gt: jobs.at(-1) } };
    const next = await db.jobInstance.findFirst({ where, orderBy: { job: 'asc' }, select: { job: true } });
    if (!next) return jobs;
    jobs.push(next.job);
  }
}

/** Of these instances, those that nothing can restart, and that no run which can go on depends on. */
async function dispensable(db: TransactionClient, ids: number[], endedBefore?: Date): Promise<number[]> {
  const closedOf = async (instanceIds: number[], more = {}): Promise<number[]> => {
    const where = { instanceId: { in: instanceIds }, ...CLOSED, ...more };
    return (await db.jobExecution.findMany({ where, select: { instanceId: true } })).map((row) => row.instanceId);
  };
  const candidates = await closedOf(ids, { endedAt: { lt: endedBefore } });
  const executions = await db.jobExecution.findMany({
    where: { instanceId: { in: candidates } },
    select: { id: true, instanceId: true, parentId: true },
  });
  // A parent's restart asks after its child, and a replay's reads the records that it has reserved.
  const parents = await db.jobExecution.findMany({
    where: { id: { in: executions.flatMap(({ parentId }) => parentId ?? []) } },
    select: { id: true, instanceId: true },
  });
  const replays = await db.skippedRecord.groupBy({
    by: ['executionId', 'replayInstanceId'],
    where: { executionId: { in: executions.map(({ id }) => id) }, replayInstanceId: { not: null } },
  });
  const dependants = executions.flatMap(({ id, instanceId, parentId }) =>
    [
      ...parents.filter((parent) => parent.id === parentId).map((parent) => parent.instanceId),
      ...replays.filter((replay) => replay.executionId === id).map((replay) => replay.replayInstanceId as number),
    ].map((dependant) => ({ dependant, instanceId })),
  );
  const open = await db.jobExecution.findMany({
    where: { instanceId: { in: dependants.map(({ dependant }) => dependant) }, latest: true, NOT: CLOSED },
    select: { instanceId: true },
  });
  const needed = dependants.filter(({ dependant }) => open.some(({ instanceId }) => instanceId === dependant));
  return candidates.filter((id) => !needed.some(({ instanceId }) => instanceId === id));
}

/** The job's dispensable instances that are past both limits, a few at a time. */
export async function* expiredInstances(
  { db }: Repository,
  job: string,
  { keep = 0, before }: { keep?: number | undefined; before?: Date | undefined },
): AsyncGenerator<number[]> {
  const newest = await db.jobInstance.findFirst({ where: { job }, orderBy: { id: 'desc' }, skip: keep });
  for (let after = 0; newest; await breathe()) {
    const where = { job, id: { gt: after, lte: newest.id } };
    const ids = (await db.jobInstance.findMany({ where, orderBy: { id: 'asc' }, take: INSTANCES_AT_ONCE })).map(
      ({ id }) => id,
    );
    if (ids.length === 0) return;
    after = ids.at(-1) as number;
    const expired = await dispensable(db, ids, before);
    if (expired.length > 0) yield expired;
  }
}

/** One kind of thing that an instance holds. */
interface Holding {
  count(db: TransactionClient, executionIds: number[]): Promise<number>;
  /** Removes one batch, and gives its size. */
  remove(db: TransactionClient, executionIds: number[]): Promise<number>;
}

const of = (ids: number[]): { executionId: { in: number[] } } => ({ executionId: { in: ids } });
const idsOf = <Id>(rows: { id: Id }[]): { id: { in: Id[] } } => ({ id: { in: rows.map(({ id }) => id) } });
const BATCH_OF_IDS = { select: { id: true }, take: BATCH } as const;

async function notify(db: TransactionClient, rows: { executionId: number }[], notice: string): Promise<void> {
  const where = { id: { in: [...new Set(rows.map(({ executionId }) => executionId))] } };
  for (const { notices } of await db.jobExecution.groupBy({ by: ['notices'], where })) {
    const data = { notices: JSON.stringify([...new Set([...JSON.parse(notices), notice])]) };
    await db.jobExecution.updateMany({ where: { ...where, notices }, data });
  }
}

const WITH_OWNER = { select: { id: true, executionId: true }, take: BATCH } as const;
const sampled = (ids: number[]): Prisma.StepExecutionWhereInput => ({ ...of(ids), samples: { not: '[]' } });

export const HOLDINGS = {
  logs: {
    count: (db, ids) => db.logLine.count({ where: of(ids) }),
    async remove(db, ids) {
      const rows = await db.logLine.findMany({ where: of(ids), ...WITH_OWNER });
      await notify(db, rows, 'Retention has removed its log.');
      return (await db.logLine.deleteMany({ where: idsOf(rows) })).count;
    },
  },
  samples: {
    count: (db, ids) => db.stepExecution.count({ where: sampled(ids) }),
    async remove(db, ids) {
      const rows = await db.stepExecution.findMany({ where: sampled(ids), ...BATCH_OF_IDS });
      return (await db.stepExecution.updateMany({ where: idsOf(rows), data: { samples: '[]' } })).count;
    },
  },
  skipped: {
    count: (db, ids) => db.skippedRecord.count({ where: of(ids) }),
    async remove(db, ids) {
      const rows = await db.skippedRecord.findMany({ where: of(ids), ...WITH_OWNER });
      await notify(db, rows, 'Retention has removed its skipped records.');
      await db.skippedRecord.deleteMany({ where: idsOf(rows) });
      await db.skipGroup.deleteMany({ where: { ...of(ids), records: { none: {} } } });
      return rows.length;
    },
  },
  executions: {
    count: async (_db, ids) => ids.length,
    async remove(db, ids) {
      if (ids.length === 0) return 0;
      const rows = await db.jobExecution.findMany({ where: { id: { in: ids } }, select: { instanceId: true } });
      const instanceIds = rows.map((row) => row.instanceId);
      await db.$executeRaw`
        INSERT INTO removed_instance (job, key, run)
        SELECT job, key, max(run) FROM job_instance WHERE id IN (${join(instanceIds)}) GROUP BY job, key
        ON CONFLICT (job, key) DO UPDATE SET run = excluded.run WHERE excluded.run > removed_instance.run`;
      await db.jobInstance.deleteMany({ where: { id: { in: instanceIds } } });
      return ids.length;
    },
  },
} satisfies Record<string, Holding>;

async function executionIds(db: TransactionClient, instanceIds: number[]): Promise<number[]> {
  const rows = await db.jobExecution.findMany({ where: { instanceId: { in: instanceIds } }, select: { id: true } });
  return rows.map(({ id }) => id);
}

export async function countHeld({ db }: Repository, holding: Holding, instanceIds: number[]): Promise<number> {
  return holding.count(db, await executionIds(db, instanceIds));
}

/** Each batch locks the instances and judges them again, since one can be started over or replayed at any time. */
export async function removeHeld(
  repository: Repository,
  holding: Holding,
  instanceIds: number[],
  stop?: AbortSignal,
): Promise<number> {
  let total = 0;
  while (!stop?.aborted && (await countHeld(repository, holding, instanceIds)) > 0) {
    const count = await repository.transaction(async (db) => {
      await db.jobExecution.updateMany({
        where: { instanceId: { in: instanceIds }, latest: true },
        data: { latest: true },
      });
      return holding.remove(db, await executionIds(db, await dispensable(db, instanceIds)));
    });
    if (count === 0) break;
    total += count;
    await breathe();
  }
  return total;
}

/** Firings or alerts from before then. A file's firing stays, since it is how its content is known. */
export async function removeEvents(
  { db }: Repository,
  kind: 'firings' | 'alerts',
  before: Date,
  plan: boolean,
): Promise<number> {
  const going = await db.jobExecution.findMany({ where: { status: { in: UNFINISHED } }, select: { instanceId: true } });
  const firings = {
    settledAt: { lt: before },
    toWatch: null,
    schedule: { kind: { in: ['cron', 'after'] } },
    OR: [{ instanceId: null }, { instanceId: { notIn: going.map(({ instanceId }) => instanceId) } }],
  };
  const alerts = { at: { lt: before } };
  if (plan) return kind === 'firings' ? db.firing.count({ where: firings }) : db.alert.count({ where: alerts });
  for (let total = 0; ; await breathe()) {
    const { count } = await (kind === 'firings'
      ? db.firing.deleteMany({ where: firings, limit: BATCH })
      : db.alert.deleteMany({ where: alerts, limit: BATCH }));
    if (count === 0) return total;
    total += count;
  }
}

/** Or whoever sent it would own the next upload of that name. */
export async function forgetUpload({ db }: Repository, name: string): Promise<void> {
  await db.uploadOwner.deleteMany({ where: { name } });
}
