import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hasMariaDb, startMariaDb } from './mariadb.ts';
import { hasPgBouncer } from './pgbouncer.ts';
import { hasPostgres, startPostgres } from './postgres.ts';
import { hasRedis } from './redis.ts';
import type { DatabaseServer } from './server-process.ts';
import { SHARED_SERVERS_VARIABLE } from './shared-servers.ts';

/** Autovacuum would visit each of the hundreds of finished tests' databases every minute. */
const SHARED_POSTGRES = { fsync: false, settings: { autovacuum: 'off' } };

/** Hands out databases to the test workers. A server starts when a test first asks for it. */
export default async function shareDatabaseServers(): Promise<() => Promise<void>> {
  const started: Record<string, Promise<DatabaseServer>> = {};
  const dispenser = createServer(async ({ url = '' }, reply) => {
    // A connection that is kept could time out just as a busy worker uses it again.
    reply.setHeader('connection', 'close');
    started[url] ??= url === '/mariadb' ? startMariaDb({ fsync: false }) : startPostgres(SHARED_POSTGRES);
    try {
      reply.end(await (await started[url]).createDatabase());
    } catch (error) {
      reply.writeHead(500).end(String(error));
    }
  }).listen(0, '127.0.0.1');
  await once(dispenser, 'listening');
  process.env[SHARED_SERVERS_VARIABLE] = `http://127.0.0.1:${(dispenser.address() as AddressInfo).port}`;

  return async () => {
    dispenser.close().closeAllConnections();
    await Promise.allSettled(Object.values(started).map(async (server) => (await server).stop()));
    const needs = { PostgreSQL: hasPostgres, PgBouncer: hasPgBouncer, MariaDB: hasMariaDb, Redis: hasRedis };
    for (const [name, installed] of Object.entries(needs)) {
      if (!installed) console.warn(`The tests on ${name} were left out, because it is not installed.`);
    }
  };
}
