import type { Execution, Instance } from '../../engine/views/execution.ts';
import type { Job } from '../../engine/views/job.ts';
import { paths } from '../paths.ts';
import { AdminError, type Body, type Call, type Route } from './call.ts';
import { listExecutions, refusing } from './executions.ts';
import { resolveFiles } from './files.ts';
import { itemsOf, windowOf } from './paging.ts';
import { parseJobParameters } from './parameters.ts';
import { executionBody, executionEntries, executionUrl, jobUrl } from './shapes.ts';

const UNKNOWN = { 'not-found': 'no.such.job', 'job-not-loaded': 'no.such.job' };
const INVALID = { 'invalid-parameters': 'job.parameters.invalid' };

const nameIn = ({ path }: Call): string => path.job as string;
const jobPage: Route['page'] = ({ job = '' }) => paths.job(job);

async function listJobs(call: Call): Promise<Body> {
  const { client, base } = call;
  const { offset, size, page } = windowOf(call, 'startJob');
  const { items } = await client.explorer.jobs();
  const counts = new Map((await client.totals()).map(({ job, executions }) => [job, executions]));
  const registrationOf = ({ name, definition }: Job): Body => ({
    name,
    resource: `${jobUrl(base, name)}.json`,
    description: definition?.description ?? 'No description',
    executionCount: counts.get(name) ?? 0,
    launchable: definition !== null,
    // Such a job gets a new instance for each launch, as one with an incrementer did.
    incrementable: definition?.parameters.every(({ identifying }) => !identifying) ?? false,
  });
  const shown = items.toSorted((a, b) => Number(!a.definition) - Number(!b.definition)).slice(offset, offset + size);
  const registrations = new Map(shown.map((job) => [job.name, registrationOf(job)]));
  return { jobs: { resource: `${base}/jobs.json`, registrations }, page: page(`${base}/jobs.json`, items.length) };
}

async function showJob(call: Call): Promise<Body> {
  const { client, base } = call;
  const name = nameIn(call);
  const url = jobUrl(base, name);
  const window = windowOf(call, 'startJobInstance');
  const instances = await itemsOf((query) => client.explorer.instances(name, query), window);
  const entryOf = ({ id, attempts }: Instance): Body => {
    const last = attempts.at(-1);
    return {
      resource: `${url}/${id}/executions.json`,
      executionCount: attempts.length,
      lastJobExecution: last && `${executionUrl(base, last.id)}.json`,
      lastJobExecutionStatus: last?.status,
    };
  };
  const total = (await client.totals()).find(({ job }) => job === name)?.instances ?? 0;
  const jobInstances = new Map(instances.map((instance) => [instance.id, entryOf(instance)]));
  return { job: { resource: `${url}.json`, name, jobInstances, page: window.page(`${url}.json`, total) } };
}

async function launch(call: Call): Promise<Body> {
  const { client, base, values } = call;
  const parameters = await resolveFiles(call, parseJobParameters(values.get('jobParameters') ?? ''));
  const execution = await client.operator.launch(nameIn(call), { parameters });
  return values.get('origin') === 'job' ? showJob(call) : executionBody(base, execution, 'short');
}

/** Newest first. */
async function attemptsAt(call: Call): Promise<{ job: Job; attempts: Execution[] }> {
  const { explorer } = call.client;
  const job = await explorer.job(nameIn(call));
  return {
    job,
    attempts: await itemsOf((query) => explorer.executions({ ...query, instanceId: Number(call.path.instanceId) })),
  };
}

function wrongJob({ instanceId, job }: Execution): AdminError {
  return new AdminError('wrong.job.name', `Instance ${instanceId} belongs to ${job}.`);
}

async function showInstance(call: Call): Promise<Body> {
  const { job, attempts } = await attemptsAt(call);
  const [last] = attempts;
  if (!last) throw new AdminError('no.such.job.instance', `There is no instance ${call.path.instanceId}.`);
  if (last.job !== job.name) throw wrongJob(last);
  return {
    jobInstance: {
      id: last.instanceId,
      jobName: job.name,
      jobExecutions: executionEntries(call.base, attempts, [job]),
    },
  };
}

async function restart(call: Call): Promise<Body> {
  const { job, attempts } = await attemptsAt(call);
  const [last] = attempts;
  if (!last) throw new AdminError('no.such.job.execution', `Instance ${call.path.instanceId} has no execution.`);
  if (last.job !== job.name) throw wrongJob(last);
  const codes = {
    ...UNKNOWN,
    ...INVALID,
    'already-running': 'job.execution.already.running',
    'already-complete': 'job.instance.already.complete',
    'not-restartable': 'job.restart.exception',
    conflict: 'job.restart.exception',
  };
  const restarting = refusing(call.client.operator.restart(last.id), codes, executionBody(call.base, last, 'short'));
  return executionBody(call.base, await restarting, 'short');
}

export const jobRoutes: Route[] = [
  { method: 'GET', pattern: '/jobs', description: 'List jobs', page: () => '/jobs', handle: listJobs },
  {
    method: 'POST',
    pattern: '/jobs/{job}',
    description: 'Launch a job with jobParameters',
    errors: {
      ...UNKNOWN,
      ...INVALID,
      'already-running': 'job.already.running',
      'already-complete': 'job.already.complete',
      'not-restartable': 'job.could.not.restart',
    },
    handle: launch,
  },
  {
    method: 'GET',
    pattern: '/jobs/{job}',
    description: "List a job's instances",
    page: jobPage,
    errors: UNKNOWN,
    handle: showJob,
  },
  {
    method: 'GET',
    pattern: '/jobs/{job}/executions',
    description: "List a job's executions",
    page: ({ job }) => paths.executions({ job }),
    errors: UNKNOWN,
    handle: (call) => call.client.explorer.job(nameIn(call)).then(({ name }) => listExecutions(call, name)),
  },
  {
    method: 'POST',
    pattern: '/jobs/{job}/{instanceId}/executions',
    description: 'Restart an instance',
    errors: UNKNOWN,
    handle: restart,
  },
  ...['/jobs/{job}/{instanceId}', '/jobs/{job}/{instanceId}/executions'].map(
    (pattern): Route => ({
      method: 'GET',
      pattern,
      description: "List an instance's executions",
      page: jobPage,
      errors: UNKNOWN,
      handle: showInstance,
    }),
  ),
];
