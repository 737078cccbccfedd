import { viaCli } from '../harness/batchyard.ts';
import { orders } from '../harness/inputs.ts';
import type { Lab } from '../harness/lab.ts';
import { csvFile, postgresTable, sqliteTable, type Target } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';

/** One run each on a hundredth of the input, on a tenth, and on all of it, or on the first `sizes` of those. */
function growing(
  name: string,
  title: string,
  job: string,
  targetOf: (lab: Lab) => Target | Promise<Target>,
  sizes = 3,
): Workload {
  return {
    name: `memory-${name}`,
    title,
    records: 10_000_000,
    rounds: 1,
    async prepare(lab, records) {
      const { address, reset } = await targetOf(lab);
      const run = (count: number) => async () => {
        const place = job === 'sales-to-file' ? 'output' : 'url';
        return viaCli(lab, job, { input: await orders(lab, count), [place]: address })();
      };
      const counts = [records / 100, records / 10, records].slice(0, sizes).map(Math.ceil);
      return {
        sides: Object.fromEntries(counts.map((count) => [`${count.toLocaleString('en')} rows`, run(count)])),
        reset,
      };
    },
  };
}

export const memory: Workload[] = [
  growing('csv', 'CSV to CSV', 'sales-to-file', csvFile),
  growing('sqlite', 'CSV to SQLite', 'sales-to-table', sqliteTable, 2),
  growing('postgres', 'CSV to PostgreSQL', 'sales-to-table', postgresTable),
];
