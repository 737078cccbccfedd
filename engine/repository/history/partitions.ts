import type { PartitionPage, PartitionQuery } from '../../views/partitions.ts';
import type { Repository } from '../repository.ts';
import { NO_LONG_COLUMNS, type StepSummary } from './executions.ts';
import { type Sql, sql } from './sql.ts';

export const STRAGGLER = { factor: 2, leastExtraMs: 1000 };

/** A step's partitions at one moment, each with the time that it has taken. */
export interface PartitionSurvey {
  rows: Sql;
  kinds: Record<NonNullable<PartitionQuery['only']>, Sql>;
  summary: PartitionPage['summary'];
}

export async function surveyPartitions(repository: Repository, step: StepSummary): Promise<PartitionSurvey> {
  const { db, dialect } = repository;
  const elapsed = sql`coalesce("endedAt", ${await repository.now()}) - "startedAt"`;
  const ms = dialect === 'sqlite' ? elapsed : sql`date_part('epoch', ${elapsed}) * 1000`;
  const rows = sql`(SELECT id, status, "endedAt", ${ms} AS ms FROM step_execution
    WHERE "executionId" = ${step.executionId} AND "parentId" = ${step.id}) partitions`;

  const completed = sql`${rows} WHERE status = 'COMPLETED'`;
  // The lower median. One partition alone is no measure for the others.
  const [median, another] = await db.$queryRaw<{ ms: number | bigint }[]>`
    SELECT ms FROM ${completed} ORDER BY ms LIMIT 2 OFFSET (SELECT abs(count(*) - 1) / 2 FROM ${completed})`;
  const medianMs = median && another ? Math.round(Number(median.ms)) : null;
  const slow = Math.max((medianMs ?? 0) * STRAGGLER.factor, (medianMs ?? 0) + STRAGGLER.leastExtraMs);
  const kinds = {
    running: sql`"endedAt" IS NULL`,
    failed: sql`status = 'FAILED'`,
    stragglers: medianMs === null ? sql`1 = 0` : sql`ms > ${slow}`,
  };

  const count = (condition: Sql): Sql => sql`count(*) FILTER (WHERE ${condition})`;
  const [counts] = await db.$queryRaw<Record<string, bigint>[]>`
    SELECT ${count(sql`status = 'COMPLETED'`)} AS completed, ${count(kinds.running)} AS running,
      ${count(kinds.failed)} AS failed, ${count(kinds.stragglers)} AS stragglers FROM ${rows}`;
  const of = (name: string): number => Number(counts?.[name]);
  const summary = {
    completed: of('completed'),
    running: of('running'),
    failed: of('failed'),
    stragglers: of('stragglers'),
  };
  return { rows, kinds, summary: { ...summary, medianMs } };
}

/** In the order in which they began. */
export async function findPartitions(
  { db }: Repository,
  { rows, kinds }: PartitionSurvey,
  { only, after = 0, limit }: { only?: PartitionQuery['only']; after?: number; limit: number },
): Promise<(StepSummary & { straggler: boolean })[]> {
  const found = await db.$queryRaw<{ id: number | bigint; straggler: number | bigint }[]>`
    SELECT id, CASE WHEN ${kinds.stragglers} THEN 1 ELSE 0 END AS straggler FROM ${rows}
    WHERE id + 0 > ${after} AND ${only ? kinds[only] : sql`1 = 1`} ORDER BY id + 0 LIMIT ${limit}`;
  const straggles = new Map(found.map(({ id, straggler }) => [Number(id), Boolean(straggler)]));
  const steps = await db.stepExecution.findMany({
    where: { id: { in: [...straggles.keys()] } },
    orderBy: { id: 'asc' },
    ...NO_LONG_COLUMNS,
  });
  return steps.map((step) => ({ ...step, straggler: straggles.get(step.id) ?? false }));
}
