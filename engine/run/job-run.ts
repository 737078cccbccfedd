import { format } from 'node:util';
import { Mutex } from 'async-mutex';
import type { Assignment } from '../define/assignment.ts';
import type { JobDefinition } from '../define/job.ts';
import type { LockHolder } from '../define/journal.ts';
import type { Log, LogLevel } from '../define/log.ts';
import type { Partition } from '../define/partition.ts';
import { load, save } from '../define/saved.ts';
import { type ContextChange, loadContext, type SavedContext } from '../define/saved-context.ts';
import type { JobScope, Scope, StepSummary, Values } from '../define/scope.ts';
import { passwordsIn, secretsOf } from '../define/secrets.ts';
import type { IoSession } from '../define/session.ts';
import type { Briefing } from '../define/slice.ts';
import type { RunEnvironment } from './environment.ts';
import { changedContext, Memory, type MemoryRules, type Snapshot } from './memory.ts';

/** One execution in progress. */
export interface JobRun {
  job: JobDefinition;
  assignment: Assignment;
  environment: RunEnvironment;
  scope: JobScope & { steps: Record<string, StepSummary> };
  memoryRules: MemoryRules;
  /** Who changed each key last, so that a step which is resumed undoes no later change. */
  contextChanges: SavedContext['changes'];
  /** Gives the job's context as it is to be stored. In a branch, that merges the branch's changes into it. */
  shareContext(): string;
  /** Held while the context and the turns are stored, so that an older copy never lands on a newer. */
  storing: Mutex;
}

export function beginJobRun(
  job: JobDefinition,
  assignment: Assignment,
  environment: RunEnvironment,
  { parameters, signal }: Pick<JobScope, 'parameters' | 'signal'>,
): JobRun {
  const { executionId: id, instanceId, attempt } = assignment;
  const { values, changes: contextChanges } = loadContext(assignment.context);
  const scope = {
    parameters,
    context: contextFrom(job, values),
    steps: {},
    execution: { id, instanceId, attempt },
    replay: assignment.options.replayStep !== undefined,
    log: logFor(environment, id, null),
    signal,
  };
  const secrets = [...secretsOf(job.description.parameters, assignment.parameters), ...passwordsIn({ ...process.env })];
  const memoryRules = { contextSchema: job.context, secrets };
  const shareContext = (): string => {
    // Making a Memory checks the values against the schema and the limits.
    new Memory(scope.context, {}, memoryRules);
    return save({ values: scope.context, changes: contextChanges } satisfies SavedContext);
  };
  return { job, assignment, environment, scope, memoryRules, contextChanges, shareContext, storing: new Mutex() };
}

export function noteChanges(run: JobRun, before: Snapshot, after: Snapshot, change: ContextChange): void {
  for (const name of changedContext(before, after)) run.contextChanges.set(name, change);
}

export function briefingOf({ job, assignment }: JobRun): Briefing {
  const { executionId, instanceId, attempt, parameters, options } = assignment;
  return { job: job.name, executionId, instanceId, attempt, parameters, options };
}

/** The run as one of several steps side by side sees it: a rollback in one must not undo another's changes. */
export function withOwnContext(run: JobRun, beforeChange: (name: string) => void): JobRun {
  const scope = { ...run.scope, context: load<Values>(save(run.scope.context)) };
  return { ...run, scope, memoryRules: { ...run.memoryRules, beforeChange } };
}

/** The schema's defaults, under what was saved. */
export function contextFrom(job: JobDefinition, saved: Values): Values {
  const defaults = Object.entries(job.context?.shape ?? {})
    .map(([name, schema]) => [name, structuredClone(schema.safeParse(undefined).data)])
    .filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(defaults), ...saved };
}

export function logFor(environment: RunEnvironment, executionId: number, stepId: number | null): Log {
  const at =
    (level: LogLevel) =>
    (...parts: unknown[]): void =>
      environment.log({ executionId, stepId, level, message: format(...parts) });
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

/** A scope for making a step's reader or writer outside a run of the step. */
export function idleScope({ scope }: JobRun, partition: Partition): Scope {
  return { ...scope, partition, state: {}, setExitCode: () => {} };
}

export function sessionFor(
  { assignment, environment }: JobRun,
  { attempt = assignment.attempt, ...holder }: LockHolder & { attempt?: number | undefined },
  { log, signal }: JobScope,
): IoSession {
  const { executionId, instanceId, options } = assignment;
  return {
    checkpointId: holder.checkpointId,
    attempt,
    replayId: options.replayStep === undefined ? undefined : instanceId,
    acceptChangedInput: options.acceptChangedInput === true,
    log,
    signal,
    lock: (resource) => environment.journal.lock(executionId, resource, holder),
  };
}
