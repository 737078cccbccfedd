import type { Execution } from '../../views/execution.ts';
import type { SpringJob } from '../../views/spring-config.ts';
import type { Database } from '../tables/database.ts';
import { type ExecutionRow, isRunning, type StepRow } from '../tables/rows.ts';

export const NO_FORCE = 'A row cannot kill a JVM. End its process, and then mark the run as failed.';
export const NO_START_OVER = 'Spring Batch cannot start an instance over. Launch one with other parameters.';
export const NO_COMMAND =
  "The config names no command that starts this job. Give it a `launch` command under the source's `jobs`.";

export function commandsOf({ config: { jobs } }: Database, job: string): SpringJob | undefined {
  return Object.hasOwn(jobs, job) ? jobs[job] : undefined;
}

/** Spring's own reasons to refuse another execution of an instance, but for its being complete. */
function blockage(attempts: ExecutionRow[], steps: StepRow[]): string | null {
  const rows = [...attempts, ...steps];
  if (rows.some(({ status }) => status === 'UNKNOWN')) return 'Spring Batch restarts nothing whose status is UNKNOWN.';
  if (rows.some(isRunning)) return 'A step or an earlier attempt still counts as running. Mark it as failed first.';
  return attempts.some(({ status }) => status === 'ABANDONED') ? 'An attempt of this instance was abandoned.' : null;
}

/** `attempts` are the instance's executions, and `steps` all the step rows of this one. */
export function obstaclesOf(
  database: Database,
  row: ExecutionRow,
  attempts: ExecutionRow[],
  steps: StepRow[],
): Required<Execution['obstacles']> {
  const { readOnly } = database;
  const { id, job, status } = row;
  const notRunning = isRunning(row) ? null : `Execution ${id} is not running.`;
  const notOpen =
    status === 'FAILED' || status === 'STOPPED' ? null : `Execution ${id} has neither failed nor stopped.`;
  const notLatest = attempts.some((other) => other.id > id) ? 'This instance has a newer attempt.' : null;
  return {
    stop: readOnly ?? notRunning ?? (status === 'STOPPING' ? 'It has been asked to stop already.' : null),
    markFailed: readOnly ?? (steps.some(isRunning) ? null : notRunning),
    abandon: readOnly ?? notOpen ?? notLatest,
    restart:
      readOnly ?? notOpen ?? notLatest ?? blockage(attempts, steps) ?? (commandsOf(database, job) ? null : NO_COMMAND),
    forceStop: NO_FORCE,
    startOver: NO_START_OVER,
  };
}
