type Search = Record<string, string | number | undefined>;

function withSearch(path: string, search: Search = {}): string {
  const pairs = Object.entries(search).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

/** The console's addresses. */
export const paths = {
  job: (name: string): string => `/jobs/${encodeURIComponent(name)}`,
  launch: (name: string, search?: Search): string => withSearch(`${paths.job(name)}/launch`, search),
  schedule: (job: string, id: number): string => `${paths.job(job)}/schedules/${id}`,
  executions: (search?: Search): string => withSearch('/executions', search),
  execution: (id: number, search?: Search): string => withSearch(`/executions/${id}`, search),
  skipped: (id: number): string => `/executions/${id}/skipped`,
};
