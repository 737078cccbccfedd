import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryPostgres } from './postgres.ts';
import { canTestWith, freePort, ServerProcess } from './server-process.ts';

/** For `describe.skipIf(!hasPgBouncer)`. */
export const hasPgBouncer = canTestWith('initdb', 'postgres', 'pgbouncer');

export interface PgBouncer {
  /** The URL that reaches the same database through the pooler. */
  through(url: string): string;
  stop(): Promise<void>;
}

/** PgBouncer in transaction mode, in front of every database on the server of `postgresUrl`. */
export async function startPgBouncer(postgresUrl: string, { poolSize = 4 } = {}): Promise<PgBouncer> {
  const server = new ServerProcess('pgbouncer', 'SIGKILL');
  const port = await freePort();
  const target = new URL(postgresUrl);
  const config = join(server.folder, 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `* = host=${target.hostname} port=${target.port} user=${target.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    `default_pool_size = ${poolSize}`,
    // Consecutive transactions land on different backends, which exposes any reliance on session state.
    'server_round_robin = 1',
  ];
  writeFileSync(config, lines.join('\n'));

  const through = (url: string): string => Object.assign(new URL(url), { port }).href;
  await server.start('pgbouncer', [config], () => queryPostgres(through(postgresUrl), 'SELECT 1'));
  return { through, stop: () => server.stop() };
}
