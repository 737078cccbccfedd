import type { ExecutionQuery } from '../../engine/views/execution.ts';
import type { Call } from '../history/calls.ts';
import { FIRST_ID } from './seed.ts';

/** What the pages ask of a source that was seeded with this many executions. */
export function callsOn(executions: number): Call[] {
  const middle = FIRST_ID + executions / 2 + 2;
  const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString();
  const filters: Record<string, ExecutionQuery> = {
    'first page': {},
    'a deep page': { after: `${middle}` },
    'of a busy job': { job: 'busy' },
    'of a job that ran long ago': { job: 'retired' },
    failed: { status: ['FAILED'] },
    running: { status: ['STARTING', 'STARTED', 'STOPPING'] },
    'of a job, failed': { job: 'busy', status: ['FAILED'] },
    'of one past week': { from: daysAgo(200), to: daysAgo(193) },
    'of a busy job, in one past week': { job: 'busy', from: daysAgo(200), to: daysAgo(193) },
    'of a busy job, running': { job: 'busy', status: ['STARTED'] },
    'before a past day': { to: daysAgo(200) },
    'of a busy job, before a past day': { job: 'busy', to: daysAgo(200) },
    'of a job that ran long ago, before a past day': { job: 'retired', to: daysAgo(200) },
    'of a job that ran long ago, by a common parameter': { job: 'retired', parameter: 'region=region-3' },
    'by a rare parameter': { parameter: `input=/data/${middle}.csv` },
    'by a common parameter': { parameter: 'region=region-3' },
  };
  const sends: [string, Call['send']][] = [
    ['Overview', (api) => api.overview()],
    ['Jobs', (api) => api.jobs()],
    ["A job's trends", (api) => api.jobHistory('busy')],
    ["A job's instances", (api) => api.instances('retired')],
    ['An execution', (api) => api.execution(middle)],
    ['A step', (api) => api.step(middle, 2 * middle + 1)],
    ...Object.entries(filters).map(([name, filter]): [string, Call['send']] => [
      `Executions, ${name}`,
      async (api) => {
        if ((await api.executions(filter)).items.length === 0) throw new Error(`There are no executions ${name}.`);
      },
    ]),
  ];
  return sends.map(([name, send]) => ({ kind: name, name, send }));
}
