import { createHash } from 'node:crypto';
import type { ParameterValues } from '../views/common.ts';
import { join } from './history/sql.ts';
import type { JobExecution, Repository, TransactionClient } from './repository.ts';

const LONGEST_VALUE = 400;

/** How a value is spelled in the index. PostgreSQL can index neither long text nor NUL, so those are hashed. */
export function indexedValue(text: string): string {
  if (text.length <= LONGEST_VALUE && !text.includes('\0')) return text;
  return `sha256:${createHash('sha256').update(text).digest('hex')}`;
}

/** Makes an execution findable by these values, which are JSON and hold no secret. */
export async function indexParameters(
  db: TransactionClient,
  { id, job, startedBy, createdAt }: Pick<JobExecution, 'id' | 'job' | 'startedBy' | 'createdAt'>,
  values: ParameterValues,
): Promise<void> {
  const data = Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({
      executionId: id,
      name,
      value: indexedValue(typeof value === 'string' ? value : JSON.stringify(value)),
      job,
      startedBy,
      createdAt,
    }));
  if (data.length > 0) await db.executionParameter.createMany({ data });
}

/** For each of these values, the running or restartable executions that have it as a parameter. */
export async function executionsNeeding({ db }: Repository, values: string[]): Promise<Map<string, number[]>> {
  if (values.length === 0) return new Map();
  const rows = await db.$queryRaw<{ id: number | bigint; value: string }[]>`
    SELECT DISTINCT e.id, p.value FROM execution_parameter p CROSS JOIN job_execution e
    WHERE p.value IN (${join(values.map(indexedValue))}) AND e.id = p."executionId" AND e.latest = true
      AND (e."endedAt" IS NULL OR (e.status IN ('FAILED', 'STOPPED') AND e.restartable = true))
    ORDER BY e.id`;
  return new Map(
    values.map((value) => {
      const indexed = indexedValue(value);
      return [value, rows.filter((row) => row.value === indexed).map((row) => Number(row.id))];
    }),
  );
}
