import { save } from '../../engine/define/saved.ts';
import type { Dialect } from '../../engine/repository/repository.ts';
import type { Failure } from '../../engine/views/failure.ts';
import type { GraphNode, JobGraph } from '../../engine/views/job.ts';
import { DAY_MS, LOG_LINES, PARTITIONS, type Shape, YEAR_MS } from './shape.ts';

const node = { flow: null, start: null, job: null, transitions: [], allowStartIfComplete: false };
const nodes: GraphNode[] = [
  { ...node, name: 'load', kind: 'chunk', next: 'announce' },
  { ...node, name: 'announce', kind: 'tasklet', next: null },
];
const GRAPH: JobGraph = { start: 'load', nodes, undo: null };

const message = 'The price is not a number';
const errors = [{ name: 'DataError', message, stack: '    at parse (jobs/sales.ts:31:9)\n'.repeat(8) }];
const FAILURE: Failure = { kind: 'error', message, step: 'load', phase: 'process', record: null, errors };

const SAMPLES = Array.from({ length: 200 }, (_, place) => ({
  ...{ atMs: place * 100, chunks: 5, records: 5000, skips: 9, retries: 0 },
  ...{ readMs: 30, processMs: 20, writeMs: 50 },
}));

const json = (value: unknown): string => `'${JSON.stringify(value)}'`;

/** Spreads a number over 0 to 999, differently for each salt. */
const dice = (n: string, salt: number): string =>
  `((${n} * ${salt} % 1000003) * (${n} % 9973 + ${salt}) % 1000003 % 1000)`;

function insert(table: string, from: string, columns: Record<string, string | number>): string {
  const names = Object.keys(columns).map((name) => `"${name}"`);
  return `INSERT INTO ${table} (${names.join(', ')}) SELECT ${Object.values(columns).join(', ')} FROM ${from}`;
}

/** SQL that fills an empty repository. */
export function seedStatements(dialect: Dialect, { executions, endMs, partitioned, skipping }: Shape): string[] {
  const sqlite = dialect === 'sqlite';
  const time = (ms: string): string => (sqlite ? ms : `to_timestamp((${ms}) / 1000.0) AT TIME ZONE 'UTC'`);
  const numbers = (count: number): string =>
    sqlite
      ? `(WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < ${count}) SELECT n FROM up) up`
      : `generate_series(1::bigint, ${count}) up(n)`;
  const large = `(${partitioned.id}, ${skipping.id})`;
  const step = (columns: Record<string, string | number>): Record<string, string | number> => ({
    ...{ executionId: 'e', pass: 1, startedAt: time('ms'), endedAt: time('ms + 4000'), checkpointId: "'c' || e" },
    ...columns,
    exitCode: columns.status ?? '',
  });
  const work = { kind: "'chunk'", guarantee: "'exactly-once'", progress: 1, recordsPerSecond: 2500, commitCount: 10 };
  const skipped = { phase: "'process'", source: "'sales.csv'" };

  return [
    // Every fiftieth execution is the restart of the one before. Two jobs have nearly half of all runs.
    `CREATE TEMP TABLE run AS SELECT e, instance, job, ms,
      CASE WHEN e IN ${large} THEN 'COMPLETED' WHEN e % 50 = 49 OR luck < 20 THEN 'FAILED'
        WHEN luck < 25 AND job <> 'sync-orders' THEN 'STOPPED' WHEN luck > 994 THEN 'ABANDONED' ELSE 'COMPLETED' END AS status,
      CASE WHEN e = 7 THEN 'intern' WHEN job = 'sync-orders' OR who < 500 THEN 'scheduler'
        WHEN who < 800 THEN 'ann' ELSE 'user-' || (who % 20) END AS who,
      CASE WHEN job = 'sync-orders' THEN 'global' WHEN place < 500 THEN 'eu' WHEN place < 900 THEN 'us' ELSE 'asia' END AS region,
      'day-' || ((instance * ${YEAR_MS} / ${executions}) / ${DAY_MS}) AS day, '/data/in/' || instance || '.csv' AS input,
      5000 + luck * 10 AS records
    FROM (SELECT e, instance, ${endMs - YEAR_MS} + e * ${YEAR_MS} / ${executions} AS ms,
        ${dice('e', 7919)} AS luck, ${dice('e', 6007)} AS who, ${dice('instance', 3571)} AS place,
        CASE WHEN instance < ${executions / 20} AND pick > 900 THEN 'retired' WHEN pick < 300 THEN 'sync-orders'
          WHEN pick < 450 THEN 'import-sales' ELSE 'report-' || (pick % 97) END AS job
      FROM (SELECT e, instance, ${dice('instance', 4999)} AS pick
        FROM (SELECT n AS e, CASE WHEN n % 50 = 0 THEN n - 1 ELSE n END AS instance FROM ${numbers(executions)}) a) b) c`,
    insert('job_instance', 'run WHERE e = instance', { id: 'e', job: 'job', key: "'key-' || e", run: 1 }),
    insert('job_execution', 'run', {
      ...{ id: 'e', instanceId: 'instance', job: 'job', attempt: '1 + e - instance', round: 1, latest: 'e % 50 <> 49' },
      ...{ status: 'status', exitCode: 'status', startedBy: 'who', startedVia: "'api'", owner: "'bench'" },
      ...{ createdAt: time('ms'), startedAt: time('ms'), endedAt: time('ms + records'), restartable: 'true' },
      ...{ readCount: 'records', writeCount: 'records', identifying: json(['day', 'region']), graph: json(GRAPH) },
      parameters: `'{"day":"' || day || '","region":"' || region || '","input":"' || input || '"}'`,
      cause: `CASE status WHEN 'FAILED' THEN '${message} (kind ' || (e % 7) || ')' END`,
      failure: `CASE status WHEN 'FAILED' THEN ${json(FAILURE)} END`,
    }),
    insert(
      'execution_parameter',
      "run CROSS JOIN (SELECT 'day' AS name UNION SELECT 'region' UNION SELECT 'input') names",
      {
        ...{ executionId: 'e', name: 'name', job: 'job', startedBy: 'who', createdAt: time('ms') },
        value: "CASE name WHEN 'day' THEN day WHEN 'region' THEN region ELSE input END",
      },
    ),
    insert(
      'step_execution',
      `run CROSS JOIN (SELECT 1 AS place UNION SELECT 2) places WHERE place = 1 OR status = 'COMPLETED'`,
      step({
        ...{ id: '2 * e - 2 + place', ordinal: 'place', status: 'status', checkpointSeq: 1_000_000 },
        ...{ name: "CASE place WHEN 1 THEN 'load' ELSE 'announce' END", recordsPerSecond: 'records / 4' },
        ...{ readCount: 'records * (2 - place)', writeCount: 'records * (2 - place)' },
        kind: "CASE place WHEN 1 THEN 'chunk' ELSE 'tasklet' END",
        failure: `CASE status WHEN 'FAILED' THEN ${json(FAILURE)} END`,
        partitionCount: `CASE WHEN e = ${partitioned.id} AND place = 1 THEN ${PARTITIONS} ELSE 0 END`,
        processSkipCount: `CASE WHEN e = ${skipping.id} AND place = 1 THEN ${executions} ELSE 0 END`,
        samples: `CASE WHEN e IN ${large} THEN ${json(SAMPLES)} ELSE '[]' END`,
      }),
    ),
    insert(
      'step_execution',
      `run CROSS JOIN ${numbers(PARTITIONS)} WHERE e = ${partitioned.id}`,
      step({
        ...{ ...work, id: `${2 * executions} + n`, ordinal: '-n', parentId: partitioned.stepId, status: 'status' },
        endedAt: time('ms + 1000 + n % 500 + CASE WHEN n % 1000 = 0 THEN 2500 ELSE 0 END'),
        ...{ name: "'load:' || n", readCount: 10_000, writeCount: 10_000, samples: json(SAMPLES.slice(0, 10)) },
      }),
    ),
    ...[
      { from: `run WHERE e < ${partitioned.id}`, stepId: '2 * e - 1', message: "'Loaded ' || input" },
      {
        from: `run CROSS JOIN ${numbers(LOG_LINES)} WHERE e = ${partitioned.id}`,
        stepId: `${2 * executions} + 1 + n % ${PARTITIONS}`,
        message: "'Fetched page ' || n || ' of the orders from the warehouse service, which answered in good time'",
      },
      { from: `run WHERE e > ${partitioned.id}`, stepId: '2 * e - 1', message: "'Loaded ' || input" },
    ].map(({ from, ...line }) =>
      insert('log_line', from, { ...line, executionId: 'e', at: time('ms'), level: "'info'", stream: "'log'" }),
    ),
    // A tenth as many skipped records again belong to an earlier execution, and come first in their table.
    ...[
      { owner: { executionId: 1, stepId: 1 }, count: executions / 10, group: '4 + 0 * n' },
      {
        owner: { executionId: skipping.id, stepId: skipping.stepId },
        count: executions,
        group: `CASE WHEN n > ${executions - 5} THEN 3 WHEN n % 100 = 0 THEN 2 ELSE 1 END`,
      },
    ].flatMap(({ owner, count, group }) => {
      const records = `(SELECT n, ${group} AS g FROM ${numbers(count)}) records`;
      const cause = `'${message} (kind ' || g || ')'`;
      return [
        insert('skip_group', `${records} GROUP BY g`, {
          ...owner,
          id: 'g',
          phase: skipped.phase,
          cause,
          count: 'count(*)',
        }),
        insert('skipped_record', records, {
          ...{ ...owner, groupId: 'g', seq: '1 + n / 1000', number: 'n', line: 'n + 1', source: skipped.source },
          ...{ message: `'${message}'`, errors: json([{ name: 'DataError', message }]) },
          content: `'"' || n || ',2026-03-01,Ann Lee,ann@example.com,web,SKU-1,2,n/a"'`,
          record: `'${save({ order_id: 1n, customer: 'Ann Lee', quantity: 2, unit_cents: 'n/a' })}'`,
        }),
      ];
    }),
    insert('hourly_outcome', "run WHERE status <> 'ABANDONED' GROUP BY 1, 2, 3", {
      ...{ hour: time('ms / 3600000 * 3600000'), job: 'job', status: 'status', count: 'count(*)' },
    }),
  ];
}
