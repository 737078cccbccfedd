import { startProxy } from '../../test/support/proxy.ts';
import { viaEachInterface } from '../harness/batchyard.ts';
import { orders, ordersInFiles, ordersWithBad, salesOf, texts } from '../harness/inputs.ts';
import type { Lab } from '../harness/lab.ts';
import { mariaDbTable, postgresTable, psql, sqliteTable, type Target } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';

/** The three interfaces repeat each other. */
const ROUNDS = 1;

interface Variant {
  job?: string;
  /** The orders, as one file, and what the job is given in its place. */
  orders?(lab: Lab, records: number): Promise<string>;
  input?(lab: Lab, records: number): Promise<string>;
  target?(lab: Lab): Promise<Target>;
  /** The table already holds every row. */
  filled?: boolean;
}

/** The sales job, with one thing changed. */
function sales(name: string, title: string, variant: Variant = {}): Workload {
  return {
    name,
    title,
    records: 200_000,
    rounds: ROUNDS,
    async prepare(lab, records) {
      const file = await (variant.orders ?? orders)(lab, records);
      const input = (await variant.input?.(lab, records)) ?? file;
      const { address: url, reset, outcome } = await (variant.target ?? postgresTable)(lab);
      const { path, rows } = await salesOf(lab, file);
      const copy = () => psql(url, `\\copy sales FROM '${path}' CSV HEADER`);
      return {
        sides: {
          ...viaEachInterface(lab, variant.job ?? 'sales-to-table', { input, url }),
          psql: url.startsWith('postgres:') && !variant.filled ? copy : undefined,
        },
        reset: variant.filled ? () => reset().then(copy) : reset,
        check: { rows, outcome },
      };
    },
  };
}

/** Text cells, as they stand, to PostgreSQL. */
function shape(
  name: string,
  title: string,
  records: number,
  columns: number,
  cell: (serial: number) => string,
): Workload {
  return {
    name,
    title,
    records,
    rounds: ROUNDS,
    async prepare(lab, rows) {
      const input = await texts(lab, name, rows, columns, cell);
      const definition = `(${Array.from({ length: columns }, (_, column) => `c${column} text`)})`;
      const { address: url, reset, outcome } = await postgresTable(lab, 'texts', definition);
      return {
        sides: {
          ...viaEachInterface(lab, 'text-to-table', { input, url }),
          psql: () => psql(url, `\\copy texts FROM '${input}' CSV HEADER`),
        },
        reset,
        check: { rows, outcome },
      };
    },
  };
}

async function slowLink(lab: Lab): Promise<{ url: string; stop(): Promise<void> }> {
  const { url, close } = await startProxy((await lab.postgres()).url, 5);
  return { url, stop: close };
}

const word = (serial: number): string => `w${(serial * 7919) % 1_000_003}`;
const PARAGRAPH = 'The 24"" model arrived late, and the box was damp.\nPlease ring twice next time. '.repeat(8);
const PLACES = ['Zürich Höngg', 'Москва Арбат', '東京都渋谷区', 'القاهرة الجديدة', 'Θεσσαλονίκη', 'सूरत 📦'];

/** Other shapes of data and of job, through the library, the command line and the server. */
export const wide: Workload[] = [
  sales('plain', 'The sales job'),
  sales('schema', 'A check on every column', { job: 'sales-checked' }),
  sales('async', 'An async processor', { job: 'sales-async' }),
  sales('upsert', 'Upserts onto existing rows', { job: 'sales-upsert', filled: true }),
  sales('sqlite', 'To SQLite', { target: sqliteTable }),
  sales('mariadb', 'To MariaDB', { target: mariaDbTable }),
  sales('far', '5 ms to the database', {
    target: async (lab) => ({ ...(await postgresTable(lab)), address: (await lab.server(slowLink)).url }),
  }),
  {
    ...sales('bad', 'One row in 10 refused and skipped', { orders: (lab, records) => ordersWithBad(lab, records, 10) }),
    records: 20_000,
  },
  sales('small-files', '1,000 small files', {
    job: 'sales-from-files',
    input: (lab, records) => ordersInFiles(lab, records, 1000),
  }),
  shape('narrow', '5 columns', 400_000, 5, word),
  shape('broad', '200 columns', 10_000, 200, word),
  shape('quoted', 'Quoted cells of 600 characters, with line breaks', 20_000, 2, (serial) => `"${PARAGRAPH}${serial}"`),
  shape('non-ascii', 'Text in six scripts', 200_000, 5, (serial) => `${PLACES[serial % 6]} ${serial}`),
  {
    name: 'steps',
    title: 'A job of 500 empty steps',
    rounds: ROUNDS,
    prepare: async (lab) => ({ sides: viaEachInterface(lab, 'many-steps') }),
  },
];
