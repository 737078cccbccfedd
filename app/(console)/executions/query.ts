import { STATUSES } from '@/components/runs/status.tsx';
import type { Status } from '@/engine/views/common.ts';
import type { ExecutionQuery } from '@/engine/views/execution.ts';
import { changeUrl, type UrlChanges } from '@/lib/use-url-state.ts';

const FILTERS = ['job', 'status', 'from', 'to', 'parameter', 'startedBy', 'sameCauseAs'];

/** The local midnight that begins the day `later` days after `day`. */
export function midnight(day: string | null, later: number): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + later);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

export function statusesIn(search: URLSearchParams): Status[] {
  return (search.get('status') ?? '').split(',').filter((word): word is Status => Object.hasOwn(STATUSES, word));
}

/** The URL holds local days, both of them included; the API takes instants. */
export function queryFrom(search: URLSearchParams): ExecutionQuery {
  const text = (name: string): string | undefined => search.get(name) || undefined;
  return {
    job: text('job'),
    status: statusesIn(search),
    from: midnight(search.get('from'), 0),
    to: midnight(search.get('to'), 1),
    parameter: text('parameter'),
    startedBy: text('startedBy'),
    sameCauseAs: Number(text('sameCauseAs')) || undefined,
    after: text('after'),
  };
}

export function isFiltered(search: URLSearchParams): boolean {
  return FILTERS.some((name) => search.get(name));
}

export function setFilters(changes: UrlChanges): void {
  changeUrl({ ...changes, after: null });
}

export function clearFilters(): void {
  setFilters(Object.fromEntries(FILTERS.map((name) => [name, null])));
}
