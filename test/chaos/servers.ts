import { Mutex } from 'async-mutex';
import { startMariaDb } from '../support/mariadb.ts';
import { type PgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { startPostgres } from '../support/postgres.ts';
import type { DatabaseServer } from '../support/server-process.ts';

/** A server that all trials share. Restarts, and the trials' own queries, take turns through `alone`. */
export interface SharedServer extends DatabaseServer {
  database: string;
  alone<T>(work: () => Promise<T>): Promise<T>;
}

type Role = 'postgres' | 'mariadb' | 'repository' | 'source';

const LOGICAL = { settings: { wal_level: 'logical', max_replication_slots: 50, max_wal_senders: 50 } };
/** Each of the trials that run side by side may have three hosts, and more that are on their way out. */
const ROOMY = { settings: { max_connections: 400 } };

/** Starts each server when it is first needed. Only processes die here, so no commit needs to wait for the disk. */
export class Servers {
  readonly #started = new Map<Role, Promise<SharedServer>>();
  #bouncer: Promise<PgBouncer> | undefined;

  get(role: Role): Promise<SharedServer> {
    if (!this.#started.has(role)) this.#started.set(role, start(role));
    return this.#started.get(role) as Promise<SharedServer>;
  }

  bouncer(): Promise<PgBouncer> {
    this.#bouncer ??= this.get('postgres').then(({ url, alone }) => alone(() => startPgBouncer(url, { poolSize: 20 })));
    return this.#bouncer;
  }

  async stop(): Promise<void> {
    await Promise.allSettled([this.#bouncer, ...this.#started.values()].map(async (server) => (await server)?.stop()));
  }
}

async function start(role: Role): Promise<SharedServer> {
  const server = await (role === 'mariadb' ? startMariaDb : startPostgres)({
    fsync: false,
    ...(role === 'repository' && ROOMY),
    ...(role === 'source' && LOGICAL),
  });
  const turns = new Mutex();
  return { ...server, database: await server.createDatabase(), alone: (work) => turns.runExclusive(work) };
}
