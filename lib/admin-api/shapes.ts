import type { Execution, StepExecution } from '../../engine/views/execution.ts';
import type { Failure } from '../../engine/views/failure.ts';
import type { Job } from '../../engine/views/job.ts';
import type { Body } from './call.ts';
import { echoParameters } from './parameters.ts';

// Which ids and counts are text and which are numbers, and the order of the keys, are all as scripts have known them.

type Timed = Pick<Execution, 'startedAt' | 'endedAt'>;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

export const jobUrl = (base: string, job: string): string => `${base}/jobs/${encodeURIComponent(job)}`;
export const executionUrl = (base: string, id: number): string => `${base}/jobs/executions/${id}`;

export function durationOf({ startedAt, endedAt }: Timed): string {
  if (startedAt === null) return '';
  const ms = (endedAt === null ? Date.now() : Date.parse(endedAt)) - Date.parse(startedAt);
  return new Date(Math.max(0, ms)).toISOString().slice(11, 19);
}

/** In the server's zone. */
function timesOf(run: Timed): { startTime: string; duration: string } {
  return {
    startTime: run.startedAt === null ? '' : new Date(run.startedAt).toTimeString().slice(0, 8),
    duration: durationOf(run),
  };
}

function startDateOf({ startedAt }: Timed): string {
  const at = new Date(startedAt ?? 0);
  return startedAt === null ? '' : `${at.getFullYear()}-${twoDigits(at.getMonth() + 1)}-${twoDigits(at.getDate())}`;
}

function exitOf({ exitCode, failure }: { exitCode: string; failure: Failure | null }): Body {
  return { exitCode, exitDescription: failure?.message ?? '' };
}

export function executionBody(base: string, execution: Execution, form: 'short' | 'full'): Body {
  const { id, job, status, instanceId } = execution;
  const stepOf = (step: StepExecution): Body => {
    const resource = `${executionUrl(base, id)}/steps/${step.id}.json`;
    const outcome = { status: step.status, exitCode: step.exitCode };
    if (form === 'short') return { resource, ...outcome };
    const counts = (['readCount', 'writeCount', 'commitCount', 'rollbackCount'] as const).map((name) => [
      name,
      String(step[name]),
    ]);
    return { ...outcome, id: String(step.id), resource, ...Object.fromEntries(counts), duration: durationOf(step) };
  };
  return {
    jobExecution: {
      resource: `${executionUrl(base, id)}.json`,
      id: String(id),
      name: job,
      status,
      ...timesOf(execution),
      ...exitOf(execution),
      jobInstance: { resource: `${jobUrl(base, job)}/${instanceId}.json` },
      stepExecutions: new Map(execution.steps.map((step) => [step.name, stepOf(step)])),
      startDate: startDateOf(execution),
    },
  };
}

export function executionEntries(base: string, executions: Execution[], jobs: Job[]): Map<number, Body> {
  const fields = new Map(jobs.map(({ name, definition }) => [name, definition?.parameters]));
  const entryOf = (execution: Execution): Body => ({
    status: execution.status,
    ...timesOf(execution),
    resource: `${executionUrl(base, execution.id)}.json`,
    jobParameters: echoParameters(execution.parameters, fields.get(execution.job)),
    startDate: startDateOf(execution),
  });
  return new Map(executions.map((execution) => [execution.id, entryOf(execution)]));
}

export function stepBody(base: string, execution: Execution, step: StepExecution): Body {
  const { name, status, readCount, writeCount, filterCount, commitCount, rollbackCount } = step;
  const { readSkipCount, writeSkipCount, processSkipCount } = step;
  const url = executionUrl(base, execution.id);
  return {
    stepExecution: {
      ...{ id: String(step.id), name, resource: `${url}/steps/${step.id}/progress`, status, ...timesOf(step) },
      ...{
        readCount,
        writeCount,
        filterCount,
        readSkipCount,
        writeSkipCount,
        processSkipCount,
        commitCount,
        rollbackCount,
      },
      ...exitOf(step),
    },
    jobExecution: { id: String(execution.id), resource: `${url}.json`, status: execution.status },
  };
}
