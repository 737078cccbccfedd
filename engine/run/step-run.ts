import { setMaxListeners } from 'node:events';
import type { EarlierStep } from '../define/assignment.ts';
import { checkExitCode } from '../define/exit-code.ts';
import { type Partition, WHOLE_INPUT } from '../define/partition.ts';
import { load } from '../define/saved.ts';
import type { Scope } from '../define/scope.ts';
import type { IoSession } from '../define/session.ts';
import type { StepDefinition, Work } from '../define/step.ts';
import type { Counters } from '../views/common.ts';
import { pacer } from './chunk/pace.ts';
import { describeError } from './failure.ts';
import { type JobRun, logFor, sessionFor } from './job-run.ts';
import { StepListeners } from './listeners.ts';
import { Memory } from './memory.ts';
import { Meter } from './meter.ts';
import { Retrier } from './retry.ts';

export interface StepPart {
  partition: Partition;
  managerId: number;
  /** Where its reader begins, if the reader divided the input. */
  position: unknown;
  peers: number;
}

export interface StepIdentity extends Pick<StepRun, 'id' | 'name' | 'earlier'> {
  checkpointId: string;
  part?: StepPart;
}

/** One step execution in progress: what all the parts of a step share. */
export interface StepRun {
  run: JobRun;
  id: number;
  name: string;
  /** The unfinished execution that this one resumes. */
  earlier: EarlierStep | undefined;
  /** Set in a partition. */
  part: StepPart | undefined;
  /** Set in a partitioned step: the sum of its partitions, over all attempts. */
  partitionCounts?: Counters;
  scope: Scope;
  session: IoSession;
  memory: Memory;
  meter: Meter;
  listeners: StepListeners;
  retrier: Retrier;
  /** Set under a rate limit. Resolves when the processor may be called. */
  pace: (() => Promise<void>) | undefined;
  /** What job code has set in place of COMPLETED. */
  exitCode: string | undefined;
}

export function beginStepRun(
  run: JobRun,
  definition: StepDefinition,
  { checkpointId, signal, part, ...identity }: StepIdentity & { signal: AbortSignal },
): StepRun {
  // Each call in flight may listen to it.
  setMaxListeners(0, signal);
  const { replayPartition } = run.assignment.options;
  // A partition can start again within one attempt, on another worker. Its rows' ids always rise.
  const owner = { checkpointId, stepId: part?.managerId ?? identity.id, attempt: part && identity.id };
  const scope: Scope = {
    ...run.scope,
    partition: part?.partition ?? (replayPartition === undefined ? WHOLE_INPUT : load(replayPartition)),
    state: {},
    log: logFor(run.environment, run.assignment.executionId, identity.id),
    signal,
    setExitCode: (code) => {
      step.exitCode = checkExitCode(code);
    },
  };
  const meter = new Meter();
  const listeners = new StepListeners([...run.job.listeners, ...definition.listeners], identity.name, scope);
  const { options } = definition.work as Work;
  const retrier = new Retrier('retry' in options ? options.retry : undefined, signal, async (event) => {
    meter.countRetry();
    const { message } = describeError(event.error, false);
    scope.log.warn(
      `Try ${event.attempt} to ${event.phase} failed; the next is in ${event.delaySeconds.toFixed(2)} s. ${message}`,
    );
    await listeners.tell('onRetry', event);
  });
  const rate = 'callsPerSecond' in options ? options.callsPerSecond : undefined;
  const step: StepRun = {
    ...identity,
    run,
    part,
    scope,
    session: sessionFor(run, owner, scope),
    memory: new Memory(scope.context, scope.state, run.memoryRules),
    meter,
    listeners,
    retrier,
    pace: rate === undefined ? undefined : pacer(rate / (part?.peers ?? 1), signal),
    exitCode: undefined,
  };
  return step;
}
