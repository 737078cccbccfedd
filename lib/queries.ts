import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { createClient } from '@/engine/client/index.ts';
import type { AuditQuery } from '@/engine/views/access.ts';
import type { LaunchRequest, PreviewRequest } from '@/engine/views/actions.ts';
import type { ExecutionQuery, LogQuery } from '@/engine/views/execution.ts';
import type { PartitionQuery } from '@/engine/views/partitions.ts';
import type { SkippedQuery } from '@/engine/views/skipped.ts';
import { qualified } from '@/engine/views/source-names.ts';
import type { OpenApiDocument } from './api/openapi.ts';
import { client } from './client.ts';
import { isRunning } from './runs.ts';

const { explorer, operator, uploads } = client;
const LIVE_MS = 700;
const IDLE_MS = 4000;

/** Asks often while the data shows something running, and seldom otherwise. */
export function polled<Data>(
  queryKey: unknown[],
  load: () => Promise<Data>,
  isLive?: (data: Data) => boolean,
): UseQueryOptions<Data> {
  return {
    queryKey,
    queryFn: load,
    refetchInterval: ({ state }) => (state.data !== undefined && isLive?.(state.data) ? LIVE_MS : IDLE_MS),
  };
}

/** Keeps the rows on the page until those of the next filter or page have come. */
export function steady<Data>(options: UseQueryOptions<Data>): UseQueryOptions<Data> {
  return { ...options, placeholderData: keepPreviousData };
}

/** Everything that the console reads. `live` is in the key, so that the end of a run brings one more, final, reading. */
export const queries = {
  server: (): UseQueryOptions<Awaited<ReturnType<typeof client.server>>> => ({
    queryKey: ['server'],
    queryFn: client.server,
    staleTime: Infinity,
  }),
  sources: () => ({ ...polled(['sources'], client.sources.list), refetchInterval: 15_000 }),
  source: (name: string) => ({ ...polled(['source', name], () => client.sources.get(name)), refetchInterval: 60_000 }),
  /** A source's jobs, as roles name them. */
  jobsOf: (source: string): UseQueryOptions<string[]> => ({
    queryKey: ['jobs-of', source],
    queryFn: async () =>
      (await createClient({ source }).explorer.jobs()).items.map(({ name }) => qualified(source, name)),
  }),
  overview: () =>
    polled(['overview'], explorer.overview, ({ running, waitingCount }) => running.length + waitingCount > 0),
  fleet: () => polled(['fleet'], client.workers, ({ running, waitingCount }) => running + waitingCount > 0),
  jobs: () => polled(['jobs'], explorer.jobs, ({ items }) => items.some((job) => job.recent.some(isRunning))),
  job: (name: string) =>
    polled(
      ['job', name],
      () => explorer.job(name),
      ({ recent }) => recent.some(isRunning),
    ),
  jobHistory: (name: string) =>
    polled(
      ['history', name],
      () => explorer.jobHistory(name),
      ({ runs }) => runs.some(isRunning),
    ),
  instances: (name: string, after?: string) =>
    steady(
      polled(
        ['instances', name, after],
        () => explorer.instances(name, { after, limit: 25 }),
        ({ items }) => items.some(({ attempts }) => attempts.some(isRunning)),
      ),
    ),
  executions: (query: ExecutionQuery) =>
    steady(
      polled(
        ['executions', query],
        () => explorer.executions(query),
        ({ items }) => items.some(isRunning),
      ),
    ),
  execution: (id: number) => polled(['execution', id], () => explorer.execution(id), isRunning),
  step: (id: number, stepId: number) => polled(['step', id, stepId], () => explorer.step(id, stepId), isRunning),
  partitions: (id: number, stepId: number, query: PartitionQuery, live: boolean) =>
    steady(
      polled(
        ['partitions', id, stepId, query, live],
        () => explorer.partitions(id, stepId, query),
        () => live,
      ),
    ),
  logs: (id: number, query: LogQuery, live: boolean) =>
    steady(
      polled(
        ['logs', id, query, live],
        () => explorer.logs(id, query),
        () => live,
      ),
    ),
  skipGroups: (id: number, after: string | undefined, live: boolean) =>
    steady(
      polled(
        ['skip-groups', id, after, live],
        () => explorer.skipGroups(id, { after, limit: 100 }),
        () => live,
      ),
    ),
  skipped: (id: number, query: SkippedQuery) =>
    steady(
      polled(
        ['skipped', id, query],
        () => explorer.skipped(id, query),
        ({ items }) => items.some(({ replay }) => replay && isRunning(replay)),
      ),
    ),
  uploads: (after?: string) => steady(polled(['uploads', after], () => uploads.list({ after }))),
  users: () => polled(['users'], client.admin.users),
  tokens: () => polled(['tokens'], client.admin.tokens),
  audit: (query: AuditQuery) => steady(polled(['audit', query], () => client.admin.audit(query))),
  openapi: (): UseQueryOptions<OpenApiDocument> => ({
    queryKey: ['openapi'],
    queryFn: client.openapi<OpenApiDocument>,
    staleTime: Infinity,
  }),
  restartPlan: (id: number) => polled(['restart-plan', id], () => operator.planRestart(id)),
  connections: () => ({ queryKey: ['connections'], queryFn: client.connections.list, staleTime: Infinity }),
  tables: (connection: string) => ({
    queryKey: ['tables', connection],
    queryFn: () => client.connections.tables(connection),
  }),
  /** Each reading starts a process and is audited, so it is made once. */
  preview: (job: string, request: PreviewRequest) =>
    steady({
      queryKey: ['preview', job, request],
      queryFn: () => operator.preview(job, request),
      staleTime: 'static',
      gcTime: 0,
    }),
  launchPlan: (job: string, request: LaunchRequest) =>
    steady(polled(['launch-plan', job, request], () => operator.planLaunch(job, request))),
};
