import { Socket } from 'node:net';
import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlDriverAdapter, SqlDriverAdapterFactory, Transaction } from '@prisma/driver-adapter-utils';
import { Mutex } from 'async-mutex';
import pg from 'pg';
import { PrismaClient } from '../generated/postgresql/client.ts';
import type { Connection } from '../repository.ts';
import { cannotOpen } from './errors.ts';
import {
  type AppliedMigration,
  type Migration,
  migrationScript,
  pendingMigrations,
  readMigrations,
  SELECT_APPLIED,
} from './migrations.ts';

/** Prisma's own key, held by transaction since a pooler keeps no session. */
const MIGRATION_LOCK = 'SELECT pg_advisory_xact_lock(72707369)';
/** The server ends the transaction of a process that has frozen, which frees its locks. */
const END_IF_FROZEN = "SET LOCAL idle_in_transaction_session_timeout = '10s'";
const CONNECT_MS = 10_000;
/** Longer than any query takes, and than a connection idles in the pool. */
const SILENCE_MS = 120_000;
/** An @ after the host: the password was cut short at a / ? or #, and part of it would pass for the host. */
const UNESCAPED_PASSWORD = /\/\/[^/?#]*[/?#][^=]*@/;

export async function connectPostgres(url: string): Promise<Connection> {
  if (!URL.canParse(url.replace('@/', '@localhost/')) || UNESCAPED_PASSWORD.test(url)) {
    throw cannotOpen('', new Error('its URL is malformed. In a password, write / as %2F, ? as %3F and # as %23.'));
  }
  const config: pg.PoolConfig = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    fallback_application_name: 'batchyard',
    keepAlive: true,
  };
  const client = new pg.Client(config);
  // A lost connection also fails the query in hand, which reports it.
  client.on('error', () => {});
  try {
    await client.connect();
    const schema = await schemaOf(client, url);
    await migratePostgres(client, readMigrations('postgresql'));
    return { Client: PrismaClient as unknown as Connection['Client'], adapter: postgresAdapter(config, schema), now };
  } catch (error) {
    throw cannotOpen(`postgres://${client.user}@${client.host}:${client.port}/${client.database}`, error);
  } finally {
    await client.end();
  }
}

/** Prisma's queries name their schema, while migrations and raw queries follow the search path. They must agree. */
async function schemaOf(client: pg.Client, url: string): Promise<string> {
  const { rows } = await client.query<{ name: string | null }>('SELECT current_schema() AS name');
  const name = rows[0]?.name;
  const asked = new URLSearchParams(url.split('?')[1]).get('schema');
  if (!name) throw new Error("no schema of the role's search_path exists. Create one.");
  if (asked !== null && asked !== name) {
    throw new Error(`?schema= is not supported. Choose the schema with ALTER ROLE … SET search_path = ${asked}.`);
  }
  return name;
}

export async function migratePostgres(client: pg.Client, migrations: Migration[]): Promise<void> {
  const pending = async (): Promise<Migration[]> => pendingMigrations(migrations, await appliedIn(client));
  if ((await pending()).length === 0) return;
  await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; ${END_IF_FROZEN}; ${MIGRATION_LOCK}`);
  await client.query(`${migrationScript(await pending(), 'TIMESTAMPTZ')}\nCOMMIT`);
}

async function appliedIn(client: pg.Client): Promise<AppliedMigration[]> {
  const ledger = await client.query(
    "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = '_prisma_migrations'",
  );
  return ledger.rowCount ? (await client.query<AppliedMigration>(SELECT_APPLIED)).rows : [];
}

/** As a number, which no time zone can change. */
const now: Connection['now'] = async (db) => {
  const [{ ms }] = await db.$queryRaw<[{ ms: number }]>`SELECT date_part('epoch', clock_timestamp()) * 1000 AS ms`;
  return new Date(ms);
};

function postgresAdapter(config: pg.PoolConfig, schema: string): SqlDriverAdapterFactory {
  // The adapter listens for the errors of idle connections, which the pool then replaces.
  const stock = new PrismaPg({ ...config, idleTimeoutMillis: 60_000, stream: watchedSocket }, { schema });
  async function connect(): Promise<SqlDriverAdapter> {
    const adapter = await stock.connect();
    // Nobody listens between the pool's handing a connection out and the adapter's taking it. Its query reports the loss.
    adapter.underlyingDriver().on('connect', (client) => client.on('error', () => {}));
    const begin = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolation) => {
      const transaction = oneQueryAtATime(await begin(isolation));
      try {
        await transaction.executeRaw({ sql: END_IF_FROZEN, args: [], argTypes: [] });
        return transaction;
      } catch (error) {
        await transaction.executeRaw({ sql: 'ROLLBACK', args: [], argTypes: [] }).catch(() => {});
        await transaction.rollback();
        throw error;
      }
    };
    return adapter;
  }
  return { provider: stock.provider, adapterName: stock.adapterName, connect };
}

/** Prisma sends some queries of a transaction side by side, which `pg` warns of. */
function oneQueryAtATime(transaction: Transaction): Transaction {
  const queue = new Mutex();
  const queryRaw = transaction.queryRaw.bind(transaction);
  const executeRaw = transaction.executeRaw.bind(transaction);
  transaction.queryRaw = (query) => queue.runExclusive(() => queryRaw(query));
  transaction.executeRaw = (query) => queue.runExclusive(() => executeRaw(query));
  return transaction;
}

/** A server that vanishes in mid-query would otherwise hold its caller for as long as TCP keeps trying. */
function watchedSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('Connection terminated: the server is silent')));
}
