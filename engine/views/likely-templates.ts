// No zod here, so that the console and the CLI can use it.
import type { ParameterValues } from './common.ts';
import type { JobDescription } from './job.ts';

const PLACEHOLDERS: Record<string, string> = { date: '{{date}}', 'date-time': '{{time}}' };
const SHIFTED = /(\{\{\s*(?:date|month|year|time))\s*([+-]\s*\d+\s*[a-z]+)?/g;

/** What the job's own schedule passes, or else the firing's time for each date that identifies. */
export function likelyTemplates(job: JobDescription | null | undefined): ParameterValues {
  const declared = job?.schedules.find(({ rule }) => rule.kind === 'cron')?.parameters;
  const guessed = job?.parameters.flatMap(({ name, identifying, schema }) => {
    const placeholder = identifying && PLACEHOLDERS[String(schema.format)];
    return placeholder ? [[name, placeholder]] : [];
  });
  return { ...Object.fromEntries(guessed ?? []), ...declared };
}

/** A schedule loads yesterday, but whoever backfills names the days to load. Shifts that differ mark a span, and stay. */
export function unshifted(templates: ParameterValues): ParameterValues {
  const text = JSON.stringify(templates);
  const shifts = new Set([...text.matchAll(SHIFTED)].map(([, , shift]) => shift));
  return shifts.size === 1 ? JSON.parse(text.replace(SHIFTED, '$1')) : templates;
}
