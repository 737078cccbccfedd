import { createHash } from 'node:crypto';
import { createReadStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { queryMariaDb, startMariaDb } from '../../test/support/mariadb.ts';
import { queryPostgres } from '../../test/support/postgres.ts';
import type { DatabaseServer } from '../../test/support/server-process.ts';
import type { Lab } from './lab.ts';
import { type Measurement, measureCommand } from './measure.ts';
import type { Outcome } from './workload.ts';

export const SALES = `(order_id bigint PRIMARY KEY, order_date date NOT NULL, customer text NOT NULL,
  email text NOT NULL, channel text NOT NULL, sku text NOT NULL, quantity int NOT NULL,
  total_cents bigint NOT NULL CHECK (total_cents >= 0), note text)`;

const TOTALS = 'SELECT count(*) AS count, sum(total_cents) AS digest FROM sales';

/** Where a workload writes. */
export interface Target {
  /** A URL, or the path of a file. */
  address: string;
  reset(): Promise<unknown>;
  outcome(): Promise<Outcome>;
}

export async function postgresTable(lab: Lab, name = 'sales', columns = SALES): Promise<Target> {
  const { url } = await lab.postgres();
  return {
    address: url,
    // The checkpoint keeps one run from paying for the writes of the one before.
    reset: () =>
      queryPostgres(
        url,
        `DROP TABLE IF EXISTS ${name}; CREATE TABLE ${name} ${columns} WITH (autovacuum_enabled = off); CHECKPOINT`,
      ),
    outcome: async () =>
      outcomeOf(
        await queryPostgres(url, `SELECT count(*), sum(hashtextextended(t::text, 0)) AS digest FROM ${name} t`),
      ),
  };
}

const stockMariaDb = (): Promise<DatabaseServer> => startMariaDb();

export async function mariaDbTable(lab: Lab): Promise<Target> {
  const address = await (await lab.server(stockMariaDb)).createDatabase();
  return {
    address,
    reset: () => queryMariaDb(address, `DROP TABLE IF EXISTS sales; CREATE TABLE sales ${SALES}`),
    outcome: async () => outcomeOf(await queryMariaDb(address, TOTALS)),
  };
}

export async function sqliteTable(lab: Lab): Promise<Target> {
  const path = join(lab.folder, 'target.db');
  const using = async <T>(work: (database: Sqlite.Database) => T): Promise<T> => {
    const database = new Sqlite(path);
    try {
      return work(database);
    } finally {
      database.close();
    }
  };
  return {
    address: `sqlite:${path}`,
    reset() {
      for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
      return using((database) => database.exec(`CREATE TABLE sales ${SALES}`));
    },
    outcome: () => using((database) => outcomeOf(database.prepare(TOTALS).all())),
  };
}

export function csvFile(lab: Lab): Target {
  const address = join(lab.folder, 'output.csv');
  return { address, reset: async () => rmSync(address, { force: true }), outcome: () => fileOutcome(address) };
}

/** Counts lines, without the header. */
export async function fileOutcome(path: string): Promise<Outcome> {
  const hash = createHash('sha1');
  let rows = -1;
  for await (const block of createReadStream(path, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
    hash.update(block);
    for (let at = block.indexOf(10); at >= 0; at = block.indexOf(10, at + 1)) rows++;
  }
  return { rows, digest: hash.digest('hex') };
}

/** The commands share one session. */
export async function psql(url: string, ...commands: string[]): Promise<Measurement> {
  const args = ['-X', '-v', 'ON_ERROR_STOP=1', url, ...commands.flatMap((command) => ['-c', command])];
  const { processMs } = await measureCommand('psql', args, { env: { PGCLIENTENCODING: 'UTF8' } });
  return { jobMs: processMs, processMs };
}

function outcomeOf([row]: unknown[]): Outcome {
  const { count, digest } = row as Record<string, unknown>;
  return { rows: Number(count), digest: String(digest) };
}
