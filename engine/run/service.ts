import type { Assignment, Leftovers, PreparedLaunch } from '../define/assignment.ts';
import type { JobDefinition } from '../define/job.ts';
import { parseParameters, prepareLaunch } from '../define/parameter-values.ts';
import type { RunnerService } from '../define/runner.ts';
import { load } from '../define/saved.ts';
import type { Briefing, Slice, SliceResult } from '../define/slice.ts';
import type { RunEnvironment } from './environment.ts';
import { runExecution } from './execution.ts';
import { StopRequested } from './interruption.ts';
import { beginJobRun, type JobRun } from './job-run.ts';
import { discardLeftovers } from './leftovers.ts';
import { processSlice } from './offload/process-slice.ts';
import { runPartition } from './partition/partition.ts';
import { previewStep } from './preview.ts';
import { flushSpans } from './spans.ts';

/** The code that a runner holds. */
export interface JobLoader {
  load(file: string): Promise<JobDefinition>;
  fingerprint(file: string): Promise<string>;
}

export interface Surroundings extends Pick<RunEnvironment, 'journal' | 'log' | 'openDatabase'> {
  /** Missing for jobs that have no file. */
  onThread?(task: { file: string; briefing: Briefing; slice: Slice }, threads: number): Promise<SliceResult>;
}

/** All that a host can ask of the process that holds a job's code. */
export function createRunnerService(
  { load: loadJob, fingerprint }: JobLoader,
  { onThread, ...surroundings }: Surroundings,
): RunnerService {
  const stops = new Map<number | 'all', AbortController>();
  const stopOf = (key: number | 'all'): AbortController => {
    const stop = stops.get(key) ?? new AbortController();
    stops.set(key, stop);
    return stop;
  };
  const environmentFor = (file: string): RunEnvironment => ({
    ...surroundings,
    hasWorkers: onThread !== undefined,
    stopSignal: (executionId) => stopOf(executionId).signal,
    processOnThread: (briefing, slice, threads) =>
      onThread ? onThread({ file, briefing, slice }, threads) : service.processSlice(file, briefing, slice),
  });

  /** A run without a flow, for one part of a job's work. */
  const partOfRun = async (file: string, { job: name, ...briefing }: Partial<Briefing>): Promise<JobRun> => {
    const top = await loadJob(file);
    const job = jobsWithin(top).find((each) => each.name === name) ?? top;
    const history = { context: null, turns: [], earlierSteps: [], starts: {}, startedOver: null };
    const assignment: Assignment = {
      executionId: 0,
      instanceId: 0,
      attempt: 0,
      parameters: {},
      options: {},
      ...history,
      ...briefing,
    };
    const { values: parameters } = await parseParameters(job, assignment.parameters);
    const environment = environmentFor(file);
    // A run that has no execution has no log.
    if (briefing.executionId === undefined) environment.log = () => {};
    return beginJobRun(job, assignment, environment, { parameters, signal: stopOf('all').signal });
  };

  const service: RunnerService = {
    fingerprint,
    processSlice: async (file, briefing, slice) => processSlice(await partOfRun(file, briefing), slice),
    runPartition: async (file, briefing, { surroundings: saved, ...order }) => {
      const run = await partOfRun(file, briefing);
      Object.assign(run.scope, load(saved));
      await runPartition(run, order);
    },
    describe: async (file) => (await loadJob(file)).description,
    prepare: async (file, parameters, inherited): Promise<PreparedLaunch> => ({
      code: await fingerprint(file),
      ...(await prepareLaunch(await loadJob(file), parameters, inherited)),
    }),
    preview: async (file, request) =>
      previewStep(await partOfRun(file, { parameters: request.parameters ?? {} }), request),
    discard: async (file, parameters, attempt, leftovers: Leftovers) =>
      discardLeftovers(await partOfRun(file, { parameters, attempt }), leftovers),
    execute: async (file, assignment) => {
      await runExecution(await loadJob(file), assignment, environmentFor(file), stopOf('all').signal).finally(
        flushSpans,
      );
    },
    stop: async (executionId) => stopOf(executionId ?? 'all').abort(new StopRequested()),
  };
  return service;
}

/** The job, and those that it runs as steps. */
function jobsWithin(job: JobDefinition): JobDefinition[] {
  return [
    job,
    ...[...job.flow.steps.values()].flatMap(({ work }) => (work.kind === 'job' ? jobsWithin(work.job) : [])),
  ];
}
