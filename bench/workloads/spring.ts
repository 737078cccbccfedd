import { viaCli } from '../harness/batchyard.ts';
import { orders, ordersInFiles, ordersWithBad, salesOf } from '../harness/inputs.ts';
import type { Lab } from '../harness/lab.ts';
import { viaSpring } from '../harness/spring.ts';
import { csvFile, postgresTable, psql } from '../harness/targets.ts';
import type { Trial, Workload } from '../harness/workload.ts';

type SpringJob = [job: string, size: number, paths: string[]];

async function toPostgres(lab: Lab, input: string, job: string, springJob: SpringJob): Promise<Trial> {
  const { address: url, reset, outcome } = await postgresTable(lab);
  const { path, rows } = await salesOf(lab, input);
  return {
    sides: {
      Batchyard: viaCli(lab, job, { input, url }),
      'Spring Batch': viaSpring(url, ...springJob),
      psql: () => psql(url, `\\copy sales FROM '${path}' CSV HEADER`),
    },
    reset,
    check: { rows, outcome },
  };
}

/** The same work on Batchyard and on Spring Batch. */
export const besideSpring: Workload[] = [
  {
    name: 'csv-postgres',
    title: 'CSV to PostgreSQL',
    records: 1_000_000,
    target: '2.5x',
    async prepare(lab, records) {
      const input = await orders(lab, records);
      return toPostgres(lab, input, 'sales-to-table', ['to-table', 1000, [input]]);
    },
  },
  {
    name: 'chunk-10',
    title: 'CSV to PostgreSQL, chunks of 10',
    records: 100_000,
    target: '3x',
    async prepare(lab, records) {
      const input = await orders(lab, records);
      return toPostgres(lab, input, 'sales-in-tens', ['to-table', 10, [input]]);
    },
  },
  {
    name: 'csv-csv',
    title: 'CSV to CSV',
    records: 1_000_000,
    target: '3x',
    async prepare(lab, records) {
      const input = await orders(lab, records);
      const { address: output, reset, outcome } = csvFile(lab);
      return {
        sides: {
          Batchyard: viaCli(lab, 'sales-to-file', { input, output }),
          'Spring Batch': viaSpring((await lab.postgres()).url, 'to-file', 1000, [input, output]),
        },
        reset,
        check: { rows: (await salesOf(lab, input)).rows, outcome },
      };
    },
  },
  {
    name: 'postgres-csv',
    title: 'PostgreSQL to CSV',
    records: 1_000_000,
    target: '2x',
    async prepare(lab, records) {
      const { path, rows } = await salesOf(lab, await orders(lab, records));
      const { address: url, reset: makeTable } = await postgresTable(lab);
      const { address: output, reset, outcome } = csvFile(lab);
      await makeTable();
      await psql(url, `\\copy sales FROM '${path}' CSV HEADER`, 'VACUUM ANALYZE sales', 'CHECKPOINT');
      return {
        sides: {
          Batchyard: viaCli(lab, 'table-to-file', { url, output }),
          'Spring Batch': viaSpring(url, 'export', 1000, [output]),
          psql: () => psql(url, `\\copy (SELECT * FROM sales ORDER BY order_id) TO '${output}' CSV HEADER`),
        },
        reset,
        check: { rows, outcome },
      };
    },
  },
  {
    name: 'partitions',
    title: 'CSV to PostgreSQL in 2 partitions',
    records: 1_000_000,
    target: '2x',
    async prepare(lab, records) {
      // Spring Batch cannot divide a file, so it is given the halves.
      const folder = await ordersInFiles(lab, records, 2);
      const halves = [`${folder}/0.csv`, `${folder}/1.csv`];
      return toPostgres(lab, await orders(lab, records), 'sales-in-partitions', ['partitioned', 1000, halves]);
    },
  },
  {
    name: 'write-skips',
    title: 'One row in 2,000 refused and skipped',
    records: 200_000,
    rounds: 1,
    target: '20x',
    async prepare(lab, records) {
      const input = await ordersWithBad(lab, records, 2000);
      return toPostgres(lab, input, 'sales-to-table', ['skipping', 1000, [input]]);
    },
  },
];
