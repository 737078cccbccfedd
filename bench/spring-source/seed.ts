import { readFileSync } from 'node:fs';
import { queryMariaDb } from '../../test/support/mariadb.ts';
import { queryPostgres } from '../../test/support/postgres.ts';

/** The ids below this are those of the dump that brings the tables. */
export const FIRST_ID = 100;
export const YEAR_SECONDS = 365 * 86_400;

export const query = (url: string, text: string): Promise<unknown> =>
  (url.startsWith('mysql') ? queryMariaDb : queryPostgres)(url, text);

export function analyse(url: string): Promise<unknown> {
  const tables = ['JOB_INSTANCE', 'JOB_EXECUTION', 'STEP_EXECUTION', 'JOB_EXECUTION_PARAMS'].map(
    (name) => `BATCH_${name}`,
  );
  return query(url, url.startsWith('mysql') ? `ANALYZE TABLE ${tables}` : 'VACUUM ANALYZE');
}

/**
 * A year of history in Spring Batch 5's own tables, in UTC. Each execution has two steps and three parameters.
 * One in 50 fails, and half of those are restarted. `busy` has half of the runs, and `retired` only the oldest.
 */
export async function seed(url: string, executions: number): Promise<void> {
  const isMaria = url.startsWith('mysql');
  const dump = new URL(`../../test/spring/dumps/${isMaria ? 'mariadb' : 'postgres'}-5.sql`, import.meta.url);
  await query(url, readFileSync(dump, 'utf8'));

  const last = FIRST_ID + executions - 1;
  const series = isMaria ? `seq_${FIRST_ID}_to_${last}` : `generate_series(${FIRST_ID}::bigint, ${last}) AS seq`;
  const now = `TIMESTAMP '${new Date().toISOString().slice(0, 19).replace('T', ' ')}'`;
  const at = (later: number): string => {
    const seconds = `((${last} - seq) * ${YEAR_SECONDS / executions} + ${60 - later})`;
    return isMaria ? `${now} - INTERVAL ${seconds} SECOND` : `${now} - ${seconds} * interval '1 second'`;
  };
  const job = `CASE WHEN seq < ${FIRST_ID + executions / 50} THEN 'retired' WHEN seq % 2 = 0 THEN 'busy' ELSE CONCAT('job-', seq % 39) END`;
  const instance = 'CASE WHEN seq % 100 = 1 THEN seq - 1 ELSE seq END';
  const status = `CASE WHEN seq % 50 = 0 THEN 'FAILED' WHEN seq > ${last - 3} THEN 'STARTED' ELSE 'COMPLETED' END`;
  const trace = `CASE WHEN seq % 50 = 0 THEN CONCAT('java.io.IOException: Disk ', seq, ' is full', REPEAT('\n\tat a.b.Copier.copy(Copier.java:10)', 60)) ELSE '' END`;
  const stepColumns = `STEP_EXECUTION_ID, VERSION, STEP_NAME, JOB_EXECUTION_ID, CREATE_TIME, START_TIME, END_TIME, LAST_UPDATED,
    STATUS, EXIT_CODE, EXIT_MESSAGE, COMMIT_COUNT, READ_COUNT, WRITE_COUNT`;
  const inserts = [
    `BATCH_JOB_INSTANCE SELECT seq, 0, ${job}, MD5(CONCAT(seq)) FROM ${series} WHERE seq % 100 <> 1`,
    `BATCH_JOB_EXECUTION SELECT seq, 2, ${instance}, ${at(0)}, ${at(0)}, ${at(20)}, ${status}, ${status}, ${trace}, ${at(20)} FROM ${series}`,
    `BATCH_STEP_EXECUTION (${stepColumns}) SELECT 2 * seq, 2, 'prepare', seq, ${at(0)}, ${at(0)}, ${at(1)}, ${at(1)}, 'COMPLETED', 'COMPLETED', '', 1, 0, 0 FROM ${series}`,
    `BATCH_STEP_EXECUTION (${stepColumns}) SELECT 2 * seq + 1, 9, 'copy', seq, ${at(1)}, ${at(1)}, ${at(20)}, ${at(20)}, ${status}, ${status}, ${trace}, 9, 9000, 9000 FROM ${series}`,
    ...Object.entries({
      input: `CONCAT('/data/', ${instance}, '.csv')`,
      region: `CONCAT('region-', (${instance}) % 7)`,
      mode: `'full'`,
    }).map(
      ([name, value]) =>
        `BATCH_JOB_EXECUTION_PARAMS SELECT seq, '${name}', 'java.lang.String', ${value}, 'Y' FROM ${series}`,
    ),
  ];
  // Every reference is right, and checking them would take most of the time.
  const unchecked = isMaria ? 'SET foreign_key_checks = 0' : 'SET session_replication_role = replica';
  for (const insert of inserts) await query(url, `${unchecked}; INSERT INTO ${insert}`);
  await analyse(url);
}
