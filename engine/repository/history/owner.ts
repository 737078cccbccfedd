import type { StepSummary } from './executions.ts';
import { allOf, alongIndex, type Sql, sql } from './sql.ts';

/** An execution, or one of its steps with that step's partitions. */
export interface Owner {
  executionId: number;
  step?: StepSummary;
}

/** A condition, and the column that leads the index for it. Order by that column, then by id. */
export interface IndexRange {
  column: Sql;
  condition: Sql;
}

export function rangeOf(column: Sql, value: number): IndexRange {
  return { column, condition: alongIndex(column, value) };
}

/** For log lines and skipped records alike. */
export function ownedBy({ executionId, step }: Owner): IndexRange {
  if (step?.partitionCount === 0) return rangeOf(sql`"stepId"`, step.id);
  const { column, condition } = rangeOf(sql`"executionId"`, executionId);
  return { column, condition: allOf(condition, step && inStep(step)) };
}

/** The sums make this a filter: as a search, it would sort the rows of every partition. */
export function inStep({ id, executionId }: StepSummary): Sql {
  return sql`("stepId" + 0 = ${id} OR "stepId" + 0 IN (
    SELECT id FROM step_execution WHERE "executionId" = ${executionId} AND "parentId" = ${id}))`;
}
