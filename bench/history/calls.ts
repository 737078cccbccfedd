import type { JobExplorer } from '../../engine/operate/contracts.ts';
import type { ExecutionQuery } from '../../engine/views/execution.ts';
import { DAY_MS, LOG_LINES, PARTITIONS, type Shape, SKIP_GROUPS, YEAR_MS } from './shape.ts';

export interface Call {
  kind: string;
  name: string;
  send(explorer: JobExplorer): Promise<unknown>;
}

/** Each filter with a common value and a rare one. Some pairs are each common and yet never occur together. */
function filterValues({ executions, endMs }: Shape): ExecutionQuery[][] {
  const daysAgo = (days: number): string => new Date(endMs - days * DAY_MS).toISOString();
  return [
    [{ job: 'sync-orders' }, { job: 'import-sales' }, { job: 'retired' }],
    [{ status: ['COMPLETED'] }, { status: ['FAILED'] }, { status: ['STOPPED', 'STOPPING'] }],
    [{ startedBy: 'ann' }, { startedBy: 'intern' }],
    [{ parameter: 'region=eu' }, { parameter: 'global' }, { parameter: `input=/data/in/${executions / 10 + 1}.csv` }],
    [{ from: daysAgo(300), to: daysAgo(100) }, { to: daysAgo(364) }],
  ];
}

function filterCalls(shape: Shape): Call[] {
  const combinations = filterValues(shape).reduce<ExecutionQuery[][]>(
    (sofar, values) => sofar.flatMap((filters) => [filters, ...values.map((value) => [...filters, value])]),
    [[]],
  );
  const everyFew = (filters: ExecutionQuery[], place: number): boolean => filters.length <= 2 || place % 7 === 0;
  return combinations.filter(everyFew).map((filters) => {
    const query: ExecutionQuery = Object.assign({}, ...filters);
    return {
      kind:
        ['Executions', 'Executions, one filter', 'Executions, two filters'][filters.length] ??
        'Executions, more filters',
      name: JSON.stringify(query),
      send: (explorer) => explorer.executions(query),
    };
  });
}

export function callsFor(shape: Shape): Call[] {
  const { executions, endMs, partitioned, skipping } = shape;
  const early = `${endMs - YEAR_MS + 10 * DAY_MS}-1`;
  const lastSkips = String(executions + executions / 10 - 1000);
  const byKind: Record<string, Call['send'][]> = {
    Overview: [(api) => api.overview()],
    Jobs: [(api) => api.jobs()],
    'A job, its history and instances': ['sync-orders', 'retired'].flatMap((job): Call['send'][] => [
      (api) => api.job(job),
      (api) => api.jobHistory(job),
      (api) => api.instances(job),
    ]),
    'Deep pages': [
      (api) => api.executions({ after: early }),
      (api) => api.executions({ after: early, job: 'import-sales', status: ['FAILED'] }),
      (api) => api.executions({ after: early, parameter: 'region=eu' }),
      (api) => api.instances('sync-orders', { after: String(executions / 100) }),
      (api) => api.partitions(partitioned.id, partitioned.stepId, { after: String(2 * executions + PARTITIONS - 60) }),
      (api) => api.logs(partitioned.id, { after: String(partitioned.id + LOG_LINES - 300) }),
      (api) => api.skipped(skipping.id, { after: lastSkips }),
      (api) => api.skipped(skipping.id, { after: lastSkips, groupId: SKIP_GROUPS.common }),
    ],
    'An execution and its step': [partitioned, skipping, { id: 50, stepId: 99 }].flatMap((run): Call['send'][] => [
      (api) => api.execution(run.id),
      (api) => api.step(run.id, run.stepId),
      (api) => api.executions({ instanceId: run.id - (run.id === 50 ? 1 : 0), status: ['COMPLETED'] }),
    ]),
    Partitions: ([undefined, 'running', 'failed', 'stragglers'] as const).map(
      (only) => (api) => api.partitions(partitioned.id, partitioned.stepId, { only }),
    ),
    'Failures with one cause': [(api) => api.executions({ sameCauseAs: 49 })],
    'Logs, with filters and search': [
      (api) => api.logs(partitioned.id),
      (api) => api.logs(partitioned.id, { order: 'newest', stepId: partitioned.stepId }),
      (api) => api.logs(partitioned.id, { stepId: 2 * executions + 1 }),
      (api) => api.logs(partitioned.id, { level: 'error' }),
      (api) => api.logs(partitioned.id, { search: 'WAREHOUSE' }),
      (api) => api.logs(partitioned.id, { search: 'timed out' }),
    ],
    'Skipped records and their groups': [
      (api) => api.skipGroups(skipping.id),
      (api) => api.skipped(skipping.id),
      (api) => api.skipped(skipping.id, { stepId: skipping.stepId }),
      (api) => api.skipped(skipping.id, { stepId: skipping.stepId + 1 }),
      ...Object.values(SKIP_GROUPS).map(
        (groupId): Call['send'] =>
          (api) =>
            api.skipped(skipping.id, { groupId }),
      ),
    ],
  };
  const others = Object.entries(byKind).flatMap(([kind, sends]) =>
    sends.map((send, place) => ({ kind, name: `${kind}, call ${place + 1}`, send })),
  );
  return [...others, ...filterCalls(shape)];
}
