/** What the seeded history holds, as the seed and the calls both know it. */
export interface Shape {
  executions: number;
  /** A year of runs ends here. */
  endMs: number;
  /** The executions that are large, and their large steps. Both lie in the middle of the history. */
  partitioned: { id: number; stepId: number };
  skipping: { id: number; stepId: number };
}

export const DAY_MS = 86_400_000;
export const YEAR_MS = 365 * DAY_MS;
export const PARTITIONS = 5000;
export const LOG_LINES = 50_000;
/** The skipping execution's groups, from the commonest to the rarest. */
export const SKIP_GROUPS = { common: 1, some: 2, rare: 3 };

/** Execution n has the steps 2n - 1 and 2n. */
export function shapeOf(executions: number, endMs: number): Shape {
  const middle = Math.floor(executions / 100) * 50;
  const large = (id: number): Shape['skipping'] => ({ id, stepId: 2 * id - 1 });
  return { executions, endMs, partitioned: large(middle + 1), skipping: large(middle + 2) };
}
