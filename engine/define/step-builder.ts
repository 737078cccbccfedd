import type { Awaitable } from './awaitable.ts';
import { checkOptions, DefinitionError } from './check-options.ts';
import { type ChunkStart, given, startChunk } from './chunk-builder.ts';
import type { SqlTransaction } from './database.ts';
import { checkExitCode } from './exit-code.ts';
import { isJob, type JobDefinition } from './job.ts';
import type { JobScope, Scope, TaskletScope, Values } from './scope.ts';
import { type AnyStep, type Junction, Step, type TransitionTarget, type Work } from './step.ts';
import {
  type ChunkOptions,
  chunkOptions,
  jobStepOptions,
  type RetryOptions,
  type StepOptions,
  sqlOptions,
  stepOptions,
} from './step-options.ts';

export interface SqlStepOptions<P, C> extends StepOptions {
  url: string | undefined | ((scope: Scope<P, C>) => string | undefined);
  /** Statements, or a function that runs them. It may return `REPEAT`; each call is one transaction. */
  run: string | ((tx: SqlTransaction, scope: TaskletScope<P, C>) => unknown);
  retry?: RetryOptions;
}

export interface JobStepOptions<P, C, ChildInput> extends StepOptions {
  /** The default is those of this job's parameters that the other job has too. */
  parameters?: (scope: Scope<P, C>) => Awaitable<ChildInput>;
}

/** Makes the steps of a job whose parameters are `P` and whose context is `C`. */
export class StepBuilder<P = Values, C = Values> {
  /** Reads, processes and writes items, and commits after each chunk of them. */
  chunk<V = undefined>(name: string, options: ChunkOptions<P, C, V> = {}): ChunkStart<P, C, V> {
    checkOptions(chunkOptions, options, `Step "${name}"`);
    return startChunk(name, options as ChunkOptions);
  }

  /** Calls a function, and again for as long as it returns `REPEAT`. After a crash the last call may repeat. */
  tasklet(name: string, run: (scope: TaskletScope<P, C>) => unknown, options: StepOptions = {}): Step<P, C> {
    checkOptions(stepOptions, options, `Step "${name}"`);
    return stepOf(name, { kind: 'tasklet', options, run: given(name, 'tasklet', run) });
  }

  /** Runs statements exactly once, in a transaction that also holds the step's checkpoint. */
  sql(name: string, options: SqlStepOptions<P, C>): Step<P, C> {
    checkOptions(sqlOptions, options, `Step "${name}"`);
    const { url, run } = options;
    return stepOf(name, {
      kind: 'sql',
      options,
      url: typeof url === 'function' ? url : () => url,
      run:
        typeof run === 'function'
          ? run
          : async (tx: SqlTransaction, { count }: TaskletScope) => count({ writeCount: await tx.execute(run) }),
    });
  }

  /** Runs another job, as an execution of its own, and waits for it. A restart resumes the same instance. */
  job<ChildInput>(
    name: string,
    job: JobDefinition<ChildInput>,
    options: JobStepOptions<P, C, ChildInput> = {},
  ): Step<P, C> {
    if (!isJob(job)) throw new DefinitionError(`Step "${name}": pass the job itself, imported from its file.`);
    checkOptions(jobStepOptions, options, `Step "${name}"`);
    return stepOf(name, { kind: 'job', options, job, parameters: options.parameters });
  }

  /** Gives a code for `.on` to match. Once a later step has begun, a restart keeps the decision. */
  decide(name: string, decide: (scope: JobScope<P, C>) => Awaitable<string>): Step<P, C> {
    return stepOf(name, { kind: 'decide', decide: given(name, 'decide', decide) });
  }

  /** Steps that act as one. They are named `name.step`, and `end` and `fail` among them end only the sub-flow. */
  flow(name: string, steps: readonly AnyStep[] | ((step: this) => readonly AnyStep[])): Step<P, C> {
    return stepOf(name, { kind: 'flow', steps: typeof steps === 'function' ? steps(this) : steps });
  }

  /** Branches that run side by side, each a step or an array of steps, named `name.step`. It ends as the worst of them does. */
  split(name: string, branches: readonly (AnyStep | readonly AnyStep[])[]): Step<P, C> {
    if (!Array.isArray(branches) || branches.length === 0)
      throw new DefinitionError(`Split "${name}" needs an array of branches, each a step or an array of steps.`);
    return stepOf(name, { kind: 'split', branches: branches.map((branch) => [branch].flat()) });
  }

  /** A target: the flow ends COMPLETED, even after a failed step. */
  end(exitCode?: string): TransitionTarget {
    return exitCode === undefined ? { type: 'end' } : { type: 'end', exitCode: checkExitCode(exitCode) };
  }

  /** A target: the flow ends FAILED, and a restart tries the last step that failed again. */
  fail(): TransitionTarget {
    return { type: 'fail' };
  }

  /** A target: the job ends STOPPED, and a restart goes on at the named step. */
  stopAndRestart(name: string): TransitionTarget {
    return { type: 'stop', restartAt: name };
  }
}

/** The parameter and context types end here: the engine treats all jobs alike. */
type Untyped<T> = T extends unknown ? { [Key in keyof T]: Key extends 'kind' ? T[Key] : unknown } : never;

function stepOf<P, C>(name: string, work: Untyped<Work | Junction>): Step<P, C> {
  return new Step({ name, work: work as Work | Junction, transitions: [], listeners: [] });
}
