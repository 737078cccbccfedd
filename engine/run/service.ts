import type { Assignment, Leftovers, PreparedLaunch } from '../define/assignment.ts';
import type { JobDefinition } from '../define/job.ts';
import { parseParameters, prepareLaunch } from '../define/parameter-values.ts';
import type { RunnerService } from '../define/runner.ts';
import type { Values } from '../define/scope.ts';
import type { RunEnvironment } from './environment.ts';
import { runExecution } from './execution.ts';
import { StopRequested } from './interruption.ts';
import { beginJobRun, type JobRun } from './job-run.ts';
import { discardLeftovers } from './leftovers.ts';
import { previewStep } from './preview.ts';

/** All that a host can ask of the process that holds a job's code. */
export function createRunnerService(
  loadJob: (file: string) => Promise<JobDefinition>,
  surroundings: Omit<RunEnvironment, 'stopSignal'>,
): RunnerService {
  const stops = new Map<number | 'all', AbortController>();
  const stopOf = (key: number | 'all'): AbortController => {
    const stop = stops.get(key) ?? new AbortController();
    stops.set(key, stop);
    return stop;
  };
  const environment: RunEnvironment = { ...surroundings, stopSignal: (executionId) => stopOf(executionId).signal };

  /** A run that has no execution, and so no log. */
  const idleRun = async (file: string, stored: Values, attempt: number): Promise<JobRun> => {
    const job = await loadJob(file);
    const { values: parameters } = await parseParameters(job, stored);
    const history = { context: null, turns: [], earlierSteps: [], starts: {}, startedOver: null };
    const assignment: Assignment = {
      executionId: 0,
      instanceId: 0,
      attempt,
      parameters: stored,
      options: {},
      ...history,
    };
    return beginJobRun(
      job,
      assignment,
      { ...environment, log: () => {} },
      { parameters, signal: stopOf('all').signal },
    );
  };

  return {
    describe: async (file) => (await loadJob(file)).description,
    prepare: async (file, parameters, inherited): Promise<PreparedLaunch> =>
      prepareLaunch(await loadJob(file), parameters, inherited),
    preview: async (file, request) => previewStep(await idleRun(file, request.parameters ?? {}, 0), request),
    discard: async (file, parameters, attempt, leftovers: Leftovers) =>
      discardLeftovers(await idleRun(file, parameters, attempt), leftovers),
    execute: async (file, assignment) => {
      await runExecution(await loadJob(file), assignment, environment, stopOf('all').signal);
    },
    stop: async (executionId) => stopOf(executionId ?? 'all').abort(new StopRequested()),
  };
}
