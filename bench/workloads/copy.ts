import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryPostgres } from '../../test/support/postgres.ts';
import { command, runArguments } from '../harness/batchyard.ts';
import { orders, salesOf } from '../harness/inputs.ts';
import { measureCommand } from '../harness/measure.ts';
import { postgresTable, psql, SALES } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';

const PIPE = `set -o pipefail; psql -X "$0" -c '\\copy source TO STDOUT' | psql -X "$0" -c '\\copy sales FROM STDIN'`;

/** The built-in job with its default options, so with its verification of counts. */
export const copy: Workload[] = [
  {
    name: 'copy-table',
    title: '`copy-table`, PostgreSQL to PostgreSQL',
    records: 1_000_000,
    target: 'at most 1.5 times as long as the pipe',
    async prepare(lab, records) {
      const { address: url, reset, outcome } = await postgresTable(lab);
      const { path, rows } = await salesOf(lab, await orders(lab, records));
      await queryPostgres(url, `DROP TABLE IF EXISTS source; CREATE TABLE source ${SALES}`);
      await psql(url, `\\copy source FROM '${path}' CSV HEADER`, 'VACUUM ANALYZE source');
      const folder = join(lab.folder, 'copy');
      mkdirSync(folder, { recursive: true });
      writeFileSync(
        join(folder, 'batchyard.config.ts'),
        `export default ${JSON.stringify({ connections: { a: url, b: url } })};`,
      );
      const args = runArguments('copy-table', { from: 'a', fromTable: 'source', to: 'b', toTable: 'sales' });
      return {
        sides: {
          Batchyard: async () => (await command({ folder }, args)).measurement,
          async psql() {
            const { processMs } = await measureCommand('bash', ['-c', PIPE, url], {
              env: { PGCLIENTENCODING: 'UTF8' },
            });
            return { jobMs: processMs, processMs };
          },
        },
        reset,
        check: { rows, outcome },
      };
    },
  },
];
