// No zod here, so that the console and the CLI can use it.

/** A source's job, as roles, alerts and the audit trail name it. Batchyard's own jobs have no slash in their names. */
export function qualified(source: string, job: string): string {
  return `${source}/${job}`;
}

export function unqualified(name: string): { source: string | undefined; job: string } {
  const slash = name.indexOf('/');
  return { source: slash < 0 ? undefined : name.slice(0, slash), job: name.slice(slash + 1) };
}

/** Those of a role's jobs that belong to a source, under their names there. */
export function jobsIn(source: string, names: string[]): string[] {
  return names.map(unqualified).flatMap((name) => (name.source === source ? name.job : []));
}

export const RUNS_ONCE = 'Spring Batch runs an instance once, so change a parameter that identifies it.';

/** What a Spring Batch repository cannot show, and why. */
export const NOT_RECORDED = {
  logs: 'Spring Batch keeps no logs in its tables. They are wherever the JVM wrote them.',
  skipped: 'Spring Batch counts skipped records, but does not keep them.',
  flow: 'The flow and the size of the input are known only to the Java code, so there is no graph and no time left.',
  time: 'Spring Batch does not record how long reading, processing and writing took.',
  samples: 'Spring Batch keeps only totals, so the chart covers the time in which this server watched the step.',
  startedBy: 'Spring Batch does not record who started a run.',
  notes: 'The tables have no place for a note.',
};
