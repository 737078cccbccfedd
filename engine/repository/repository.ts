import type { SqlDriverAdapterFactory } from '@prisma/driver-adapter-utils';
import { cannotOpen } from './connection/errors.ts';
import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';

export { describeOutage, inPlainWords, isOutage, isUniqueViolation } from './connection/errors.ts';
// The two clients have the same rows. SQLite's types offer only what both databases can do.
export type * from './generated/sqlite/client.ts';
export type TransactionClient = Prisma.TransactionClient;

export type Dialect = 'sqlite' | 'postgresql';

/** Where jobs' history is kept. */
export interface Repository {
  readonly db: PrismaClient;
  readonly dialect: Dialect;
  /** The database's clock, which all hosts share. Ask before a transaction: it takes a connection of its own. */
  now(): Promise<Date>;
  /** Inside `work`, use only the client that it is given, and wait for nothing but the database. */
  transaction<T>(work: (db: TransactionClient) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** A migrated database, and what differs between the two kinds. */
export interface Connection {
  Client: typeof PrismaClient;
  adapter: SqlDriverAdapterFactory;
  now(db: PrismaClient): Promise<Date>;
}

const TRANSACTION_LIMITS = { maxWait: 60_000, timeout: 120_000 };

/** Opens `sqlite:PATH` or `postgres://…`, and brings its tables up to date. */
export async function openRepository(url: string): Promise<Repository> {
  const { Client, adapter, now } = await connect(url);
  const db = new Client({ adapter, errorFormat: 'minimal', transactionOptions: TRANSACTION_LIMITS });
  return {
    db,
    dialect: adapter.provider === 'sqlite' ? 'sqlite' : 'postgresql',
    now: () => now(db),
    transaction: (work) => db.$transaction(work),
    close: () => db.$disconnect(),
  };
}

async function connect(url: string): Promise<Connection> {
  if (/^sqlite:./.test(url)) {
    const { connectSqlite } = await import('./connection/sqlite.ts');
    return connectSqlite(url.slice('sqlite:'.length));
  }
  if (/^postgres(ql)?:\/\//.test(url)) {
    const { connectPostgres } = await import('./connection/postgres.ts');
    return connectPostgres(url);
  }
  // Not a word of it is repeated, since there is no telling where its password is.
  throw cannotOpen('', new Error('its URL must be sqlite:PATH or postgres://USER:PASSWORD@HOST:PORT/DATABASE'));
}
