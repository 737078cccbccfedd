import { FatalError } from '../../define/errors.ts';
import { load } from '../../define/saved.ts';
import type { Scope } from '../../define/scope.ts';
import type { Slice, SliceResult } from '../../define/slice.ts';
import type { ChunkWork, StepDefinition } from '../../define/step.ts';
import { Chunk, numbersOf } from '../chunk/chunk.ts';
import { ItemStages } from '../chunk/item-stages.ts';
import type { FailureHandler } from '../chunk/skip-policy.ts';
import type { LogEntry } from '../environment.ts';
import type { JobRun } from '../job-run.ts';
import { changedKeys } from '../memory.ts';
import { beginStepRun } from '../step-run.ts';
import { packItems } from './pack.ts';

export type Surroundings = Pick<Scope, 'context' | 'state' | 'steps' | 'partition'>;

/** The far end of `threads` and of `remote`: only the processors run here. Failures are left to the step's own process. */
export async function processSlice(idle: JobRun, slice: Slice): Promise<SliceResult> {
  const { context, state, steps, partition } = load<Surroundings>(slice.surroundings);
  const logs: LogEntry[] = [];
  const run: JobRun = {
    ...idle,
    job: { ...idle.job, listeners: [] },
    scope: { ...idle.scope, context, steps },
    environment: { ...idle.environment, log: (entry) => void logs.push(entry) },
  };
  const original = run.job.flow.steps.get(slice.step) as StepDefinition;
  const { stages, options } = original.work as ChunkWork;
  const work = { ...(original.work as ChunkWork), options: { retry: { attempts: 1 } } };
  const identity = { id: 0, name: slice.step, earlier: undefined, checkpointId: '', signal: run.scope.signal };
  const part = { partition, managerId: 0, position: undefined, peers: 1 };
  const step = beginStepRun(run, { ...original, work, listeners: [] }, { ...identity, part });
  Object.assign(step.scope.state, state);

  const items = load<unknown[]>(slice.items);
  const results = items.map((): unknown[] | null => []);
  const failures: FailureHandler = {
    worthTracing: () => false,
    handle: async (_chunk, _skips, { source }) => {
      results[(source as number) - 1] = null;
    },
  };
  try {
    const before = step.memory.snapshot();
    const chunk = Chunk.of({ items, position: null }, 1, 'never');
    const processors = new ItemStages(stages.slice(...slice.stages), step, failures, options.concurrency ?? 1);
    await processors.apply(chunk);
    const [changed] = changedKeys(before, step.memory.snapshot());
    if (changed ?? step.exitCode) throw unshared(changed ?? 'the exit code');
    for (const [index, item] of chunk.items.entries())
      results[(numbersOf(chunk.sources[index] ?? null)[0] as number) - 1]?.push(item);
    return { results: packItems(results, "A processor's result", /^(\[\d+\]){2}/), isAsync: processors.isAsync, logs };
  } catch (error) {
    if (error instanceof FatalError) return { fault: error.message };
    throw error;
  }
}

function unshared(what: string): FatalError {
  return new FatalError(
    `A processor changed ${what} on a thread or a worker, which shares no variables with the step. Return the value in the item, and add it up in the writer.`,
  );
}
