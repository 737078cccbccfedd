import { buildFlow } from '../define/graph.ts';
import type { JobDefinition } from '../define/job.ts';
import type { Values } from '../define/scope.ts';
import { suggest } from '../define/suggest.ts';
import { Refusal } from '../views/refusal.ts';
import { openTestEngine, type RunResult } from './test-engine.ts';

/** Runs a job once, with no server and no history. A job that fails is a result; wrong parameters throw. */
export async function runJob<Input>(job: JobDefinition<Input>, parameters?: Input): Promise<RunResult> {
  const engine = await openTestEngine([job]);
  try {
    return await engine.run(job, parameters as Values | undefined);
  } finally {
    await engine.close();
  }
}

/** Runs one step alone, as `runJob` would. `context` stands for what earlier steps would have left. */
export async function runStep<Input>(
  job: JobDefinition<Input>,
  name: string,
  { parameters, context }: { parameters?: Input; context?: Values } = {},
): Promise<RunResult> {
  const definition = job.flow.steps.get(name);
  if (!definition || definition.work.kind === 'decide') {
    const names = [...job.flow.steps].filter(([, { work }]) => work.kind !== 'decide').map(([known]) => known);
    throw new Refusal('not-found', `${job.name} has no step "${name}". ${suggest(name, names)}`);
  }
  const flow = buildFlow([{ definition: { ...definition, name, transitions: [] } }], undefined);
  const listeners: JobDefinition['listeners'] = [
    { beforeJob: (scope) => Object.assign(scope.context, context) },
    ...job.listeners.map(({ beforeJob: _before, afterJob: _after, ...ofSteps }) => ofSteps),
  ];
  return runJob({ ...job, flow, listeners, description: { ...job.description, graph: flow.graph } }, parameters);
}
