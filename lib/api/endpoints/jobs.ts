import { z } from 'zod';
import { LaunchPlan, LaunchRequest, Preview, PreviewRequest } from '../../../engine/views/actions.ts';
import { checkRequest } from '../../../engine/views/check.ts';
import { PageQuery, pageOf } from '../../../engine/views/common.ts';
import { ExecutionDetail, Instance } from '../../../engine/views/execution.ts';
import { Job, JobHistory, JobTotals } from '../../../engine/views/job.ts';
import { Overview } from '../../../engine/views/overview.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { bareOverview, whole } from '../viewer.ts';

export const jobEndpoints: Endpoint[] = [
  endpoint('overview', {
    summary: 'Get unresolved failures, running jobs and recent outcomes',
    role: 'viewer',
    forViewer: bareOverview,
    reply: Overview,
    handle: ({ explorer }) => explorer.overview(),
  }),
  endpoint('jobs', {
    summary: 'List jobs',
    description: 'Includes files that do not load, and jobs that are known only from history.',
    role: 'viewer',
    forViewer: whole,
    reply: pageOf(Job),
    handle: ({ explorer }) => explorer.jobs(),
  }),
  endpoint('totals', {
    summary: "Count each job's instances and executions",
    description: 'Unlike the lists, this takes longer as the history grows.',
    role: 'viewer',
    forViewer: whole,
    reply: z.array(JobTotals),
    handle: ({ totals }) => totals(),
  }),
  endpoint('job', {
    summary: 'Get a job, with its parameters and steps',
    role: 'viewer',
    forViewer: whole,
    reply: Job,
    handle: ({ explorer, path }) => explorer.job(path.name),
  }),
  endpoint('jobHistory', {
    summary: "Get a job's last runs, and statistics of each step",
    role: 'viewer',
    forViewer: whole,
    reply: JobHistory,
    handle: ({ explorer, path }) => explorer.jobHistory(path.name),
  }),
  endpoint('instances', {
    summary: "List a job's instances, with their attempts",
    role: 'viewer',
    forViewer: whole,
    query: PageQuery,
    reply: pageOf(Instance),
    handle: ({ explorer, path, query }) => explorer.instances(path.name, query),
  }),
  endpoint('launch', {
    summary: 'Launch a job',
    description: 'Replies once the execution exists. An instance that failed or stopped is resumed.',
    role: 'operator',
    body: LaunchRequest,
    reply: ExecutionDetail,
    status: 201,
    headers: { 'Idempotency-Key': "Up to 200 characters. For 24 hours, a repeat gets the first request's execution" },
    handle({ operator, launchOnce, path, body, request }) {
      const key = request.headers.get('idempotency-key');
      if (key === null) return operator.launch(path.name, body);
      return launchOnce(checkRequest(z.string().min(1).max(200), key, 'Idempotency-Key'), path.name, body);
    },
  }),
  endpoint('planLaunch', {
    summary: 'Ask whether a launch would start or resume an instance',
    role: 'operator',
    body: LaunchRequest,
    reply: LaunchPlan,
    handle: ({ operator, path, body }) => operator.planLaunch(path.name, body),
  }),
  endpoint('preview', {
    summary: 'Show the first records before and after processing',
    description: 'The writer is never opened.',
    role: 'operator',
    body: PreviewRequest,
    reply: Preview,
    handle: ({ operator, path, body }) => operator.preview(path.name, body),
  }),
];
