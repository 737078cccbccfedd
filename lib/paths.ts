import { unqualified } from '@/engine/views/source-names.ts';
import { inSource, source } from './source.ts';

type Search = Record<string, string | number | undefined>;

function withSearch(path: string, search: Search = {}): string {
  const pairs = Object.entries(search).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  return inSource(pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path, source);
}

const jobPath = (name: string): string => `/jobs/${encodeURIComponent(name)}`;

/** The console's addresses, in the page's source. */
export const paths = {
  job: (name: string): string => withSearch(jobPath(name)),
  launch: (name: string, search?: Search): string => withSearch(`${jobPath(name)}/launch`, search),
  /** For a job as alerts and the audit trail name it, which may be a source's. */
  recorded(name: string, executionId: number | null): string {
    const { source, job } = unqualified(name);
    return inSource(executionId ? `/executions/${executionId}` : jobPath(job), source);
  },
  schedule: (job: string, id: number): string => `${jobPath(job)}/schedules/${id}`,
  executions: (search?: Search): string => withSearch('/executions', search),
  execution: (id: number, search?: Search): string => withSearch(`/executions/${id}`, search),
  skipped: (id: number): string => `/executions/${id}/skipped`,
};
