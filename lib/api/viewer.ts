// What a viewer gets: statuses, counts, times and places, but nothing that a record's content could have reached.
import type { RestartPlan } from '../../engine/views/actions.ts';
import type { Page } from '../../engine/views/common.ts';
import type { Execution, ExecutionDetail, StepDetail, StepExecution } from '../../engine/views/execution.ts';
import { CAUSES, type Failure } from '../../engine/views/failure.ts';
import type { Overview } from '../../engine/views/overview.ts';
import { roleObstacle } from '../../engine/views/roles.ts';

/** For a reply that holds no record's content. */
export function whole<Reply>(reply: Reply): Reply {
  return reply;
}

export function eachItem<Item>(bare: (item: Item) => Item): (page: Page<Item>) => Page<Item> {
  return ({ items, next }) => ({ items: items.map((item) => bare(item)), next });
}

/** Any error's message may quote a value, so none is passed on. */
function bareFailure(failure: Failure | null): Failure | null {
  if (!failure) return null;
  const { kind, step, phase, record } = failure;
  const place = record && { number: record.number, source: record.source, line: record.line, key: null, content: '' };
  return {
    kind,
    step,
    phase,
    record: place,
    message: `${CAUSES[kind]}. The details need the operator role.`,
    errors: [],
  };
}

export function bareStep<Step extends StepExecution>(step: Step): Step {
  return { ...step, failure: bareFailure(step.failure) };
}

export function bareStepDetail(step: StepDetail): StepDetail {
  return { ...bareStep(step), resumesAt: null, position: null, state: null, context: null };
}

export function bareExecution<Run extends Execution>(execution: Run): Run {
  const why = roleObstacle('viewer', 'operator');
  return {
    ...execution,
    failure: bareFailure(execution.failure),
    steps: execution.steps.map(bareStep),
    obstacles: {
      stop: why,
      forceStop: why,
      restart: why,
      abandon: why,
      startOver: why,
      ...(execution.lastSignOfLife && { markFailed: why }),
    },
  };
}

export function bareDetail(execution: ExecutionDetail): ExecutionDetail {
  return { ...bareExecution(execution), context: null };
}

export function barePlan(plan: RestartPlan): RestartPlan {
  return { ...plan, steps: plan.steps.map((step) => ({ ...step, resumesAt: null })), skippableRecord: null };
}

export function bareOverview({ failures, running, waiting, stopped, ...others }: Overview): Overview {
  return {
    ...others,
    failures: failures.map((group) => ({
      ...group,
      cause: CAUSES[group.newest.failure?.kind ?? 'error'],
      newest: bareExecution(group.newest),
    })),
    running: running.map(bareExecution),
    waiting: waiting.map(bareExecution),
    stopped: stopped.map(bareExecution),
  };
}
