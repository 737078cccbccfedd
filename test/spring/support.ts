import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { COUNTER_NAMES } from '../../engine/define/checkpoint.ts';
import type { JobExplorer } from '../../engine/operate/contracts.ts';
import { freshMariaDb, hasMariaDb, queryMariaDb } from '../support/mariadb.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/postgres.ts';

/** Of the JVMs. It is half an hour off any whole hour from UTC, so a time that is read in another zone shows. */
export const TIME_ZONE = 'Australia/Adelaide';

export const DATABASES = {
  postgres: { installed: hasPostgres, fresh: freshPostgres, query: queryPostgres },
  mariadb: { installed: hasMariaDb, fresh: freshMariaDb, query: queryMariaDb },
};

export const CASES = ([4, 5, 6] as const).flatMap((version) =>
  (['postgres', 'mariadb'] as const).map((database) => ({ version, database, name: `${database}-${version}` })),
);

/** As the program in java/ takes them. */
export const PARAMETERS = {
  label: {},
  count: { type: 'long' },
  day: { type: 'date' },
  share: { type: 'double' },
  failAt: { type: 'long', identifying: false },
  pause: { type: 'long', identifying: false },
  password: { identifying: false, required: false },
} as const;

export const VALUES = { count: 55, day: '2027-01-31', share: 12500000, failAt: 0, pause: 0 };

export const dumpPath = (file: string) => fileURLToPath(new URL(`dumps/${file}`, import.meta.url));

/** A new database that holds what real Spring Batch wrote in history.check.ts. */
export async function restore(database: keyof typeof DATABASES, version: number) {
  const { fresh, query } = DATABASES[database];
  const url = await fresh();
  await query(url, readFileSync(dumpPath(`${database}-${version}.sql`), 'utf8'));
  return { url, sql: (text: string) => query(url, text) };
}

/** Every execution as Batchyard sees it, in the shape of the Java program's report. */
export async function figuresOf(explorer: JobExplorer) {
  const ms = (time: string | null) => time && Date.parse(time);
  const figures = [];
  for (const execution of (await explorer.executions()).items) {
    const { id, instanceId, job, status, exitCode, parameters } = execution;
    const steps = [];
    for (const top of execution.steps) {
      for (const step of [top, ...(await explorer.partitions(id, top.id)).items]) {
        const { state } = await explorer.step(id, step.id);
        steps.push({
          ...Object.fromEntries(['id', 'name', 'status', 'exitCode', ...COUNTER_NAMES].map((key) => [key, step[key]])),
          endedAt: ms(step.endedAt),
          position: state['numbers.read.count'] ?? null,
        });
      }
    }
    const times = {
      createdAt: ms(execution.createdAt),
      startedAt: ms(execution.startedAt),
      endedAt: ms(execution.endedAt),
    };
    const { label, count } = parameters;
    figures.push({
      id,
      instanceId,
      job,
      status,
      exitCode,
      ...times,
      label,
      count,
      steps: steps.sort((a, b) => a.id - b.id),
    });
  }
  return figures;
}
