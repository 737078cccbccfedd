import { createHash } from 'node:crypto';
import type { ParameterValues } from '../views/common.ts';
import type { JobExecution, TransactionClient } from './repository.ts';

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
