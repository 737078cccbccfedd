import type { Assignment, EarlierStep } from '../define/assignment.ts';
import { FatalError } from '../define/errors.ts';
import { checkExitCode } from '../define/exit-code.ts';
import { type FlowActions, FlowWalk } from '../define/flow-walk.ts';
import type { JobDefinition } from '../define/job.ts';
import type { ExecutionEnd, Outcome } from '../define/journal.ts';
import { parseParameters } from '../define/parameter-values.ts';
import type { Junction, StepDefinition, Work } from '../define/step.ts';
import { forkRun } from './branches.ts';
import { Breather } from './breather.ts';
import type { RunEnvironment } from './environment.ts';
import { describeError, outcomeOf } from './failure.ts';
import { limitTime, TimeLimitError } from './interruption.ts';
import { beginJobRun, type JobRun } from './job-run.ts';
import { discardLeftovers, tidyUpAfter } from './leftovers.ts';
import { changedContext, Memory } from './memory.ts';
import { inJobSpan, inStepSpan } from './spans.ts';
import { runStep } from './step.ts';

type Decider = Junction & { kind: 'decide' };

/** Carries out one execution and records its end. A job that fails is an outcome; only the journal's errors are thrown. */
export function runExecution(...values: Parameters<typeof carryOut>): Promise<Outcome> {
  const [job, assignment] = values;
  return inJobSpan(job.name, assignment, () => carryOut(...values));
}

async function carryOut(
  job: JobDefinition,
  assignment: Assignment,
  environment: RunEnvironment,
  parentSignal?: AbortSignal,
): Promise<Outcome> {
  const { journal } = environment;
  const { executionId } = assignment;
  const stop = environment.stopSignal(executionId);
  const { values: parameters } = await parseParameters(job, assignment.parameters);
  await journal.startExecution(executionId);
  const stops = parentSignal ? AbortSignal.any([stop, parentSignal]) : stop;
  const limit = await limitTime(stops, job.timeoutSeconds, { journal, executionId, step: null });
  const run = beginJobRun(job, assignment, environment, { parameters, signal: limit.signal });

  const { notices, givenUp, ...end } = await runFlow(run);
  for (const listener of job.listeners.toReversed()) {
    try {
      await listener.afterJob?.({ status: end.status, exitCode: end.exitCode }, run.scope);
    } catch (error) {
      run.scope.log.error(error);
      notices.push(`afterJob failed: ${describeError(error).message}`);
    }
  }
  await limit.lift();
  await journal.endExecution(executionId, { ...end, notices });
  // Only now, because until the end is recorded a restart could still resume them.
  if (givenUp.length > 0) await tidyUpAfter(run, givenUp);
  return end;
}

/** `givenUp` are the failed steps that a completed job has gone on without. */
async function runFlow(run: JobRun): Promise<ExecutionEnd & { givenUp: EarlierStep[] }> {
  const { job, assignment, scope } = run;
  const { startedOver, options } = assignment;
  const starts = new Map(Object.entries(assignment.starts));
  const breather = new Breather();
  let ordinal = 0;
  /** The step or decider that an error is blamed on. */
  let current: string | null = null;

  const arriveAt = async (name: string): Promise<StepDefinition> => {
    current = name;
    await breather.breathe();
    scope.signal.throwIfAborted();
    const definition = job.flow.steps.get(name);
    if (!definition) throw new FatalError(`The job no longer has a step "${name}".`);
    return definition;
  };
  const passOver = ({ name, status, exitCode, counts, files }: EarlierStep): void => {
    scope.steps[name] = { status, exitCode, counts, files };
  };
  const actionsOf = (own: JobRun): FlowActions => ({
    passOver,
    fork: (split, count) => forkRun(own, split, count).map(actionsOf),
    decide: async (name) => decide(own, (await arriveAt(name)).work as Decider),
    run: async (name, pass, earlier) => {
      const { startLimit = Number.POSITIVE_INFINITY } = ((await arriveAt(name)).work as Work).options;
      const started = starts.get(name) ?? 0;
      if (started >= startLimit) throw new FatalError(`Step "${name}" has used up its startLimit of ${startLimit}.`);
      starts.set(name, started + 1);
      const order = { name, ordinal: ++ordinal, pass, earlier, turns: () => walk.turns };
      const result = await inStepSpan(name, () => runStep(own, order));
      passOver(result.step);
      // No transition may take the job's own time limit for a failure of the step, and give the step up.
      if (result.status === 'FAILED' && scope.signal.reason instanceof TimeLimitError) throw scope.signal.reason;
      return result;
    },
  });

  const walk: FlowWalk = new FlowWalk(job.flow.graph, assignment, actionsOf(run));
  try {
    for (const listener of job.listeners) await listener.beforeJob?.(scope);
    if (startedOver) await discardLeftovers(run, startedOver);
    const outcome = await (options.replayStep === undefined
      ? walk.walk({ undoFirst: startedOver !== null })
      : walk.visitAlone(options.replayStep));
    const givenUp = outcome.status === 'COMPLETED' ? walk.unfinished : [];
    return { ...outcome, turns: walk.turns, notices: [], givenUp };
  } catch (error) {
    return { ...outcomeOf(error, current, scope.signal), turns: walk.turns, notices: [], givenUp: [] };
  }
}

/** A restart may repeat a decision or pass over it, so a change made in one would happen twice or be lost. */
async function decide({ scope, memoryRules }: JobRun, work: Decider): Promise<string> {
  const memory = new Memory(scope.context, {}, memoryRules);
  const before = memory.snapshot();
  const exitCode = checkExitCode(await work.decide(scope));
  const [changed] = changedContext(before, memory.snapshot());
  if (changed === undefined) return exitCode;
  memory.restore(before);
  throw new FatalError(
    `A decider has no commit, so it cannot change context.${changed}. Do that in a tasklet before it.`,
  );
}
