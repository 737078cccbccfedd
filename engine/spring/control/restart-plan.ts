import { sumCounters } from '../../define/checkpoint.ts';
import type { RestartPlan } from '../../views/actions.ts';
import { attemptsOf, executionDetail } from '../explore/executions.ts';
import type { Look } from '../explore/shapes.ts';
import { groupBy } from '../tables/rows.ts';

const UP_TO_JAVA =
  'These are the steps that have run, and what Spring Batch does by default. The Java code decides what follows, and whether a reader resumes or begins again.';

export async function planRestart(look: Look, id: number): Promise<RestartPlan> {
  const { instanceId, obstacles } = await executionDetail(look, id);
  const steps = (await attemptsOf(look.tables, instanceId)).flatMap((attempt) => attempt.steps);
  return {
    obstacle: obstacles.restart,
    notices: [UP_TO_JAVA],
    steps: [...groupBy(steps, (step) => step.name)].map(([name, runs]) => {
      const isDone = ['COMPLETED', 'ABANDONED'].includes(runs.at(-1)?.status ?? '');
      const action = isDone ? 'pass-over' : runs.some(({ kind }) => kind === 'chunk') ? 'resume' : 'run-again';
      return { name, action, resumesAt: null, committed: sumCounters(runs), provisional: false, guarantee: null };
    }),
    skippableRecord: null,
    startOver: { obstacle: obstacles.startOver, undo: null, writtenTwice: [] },
  };
}
