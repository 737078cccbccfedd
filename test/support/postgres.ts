import { join } from 'node:path';
import pg from 'pg';
import { canTestWith, type DatabaseServer, freePort, ServerProcess } from './server-process.ts';
import { freshDatabase, newDatabaseName } from './shared-servers.ts';

/** For `describe.skipIf(!hasPostgres)`. */
export const hasPostgres = canTestWith('initdb', 'postgres');

/** The URL of an empty database on the test run's shared server. A test that crashes a server starts its own. */
export function freshPostgres(): Promise<string> {
  return freshDatabase('postgres');
}

/** Runs SQL on a connection of its own, and gives the rows of the last statement. */
export async function queryPostgres<Row = Record<string, unknown>>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return [await client.query(text, values)].flat().at(-1)?.rows as Row[];
  } finally {
    await client.end();
  }
}

export interface PostgresOptions {
  /** Commits wait for the disk, as in production. On unless it is turned off. */
  fsync?: boolean;
  settings?: Record<string, string | number>;
}

export async function startPostgres({ fsync = true, settings }: PostgresOptions = {}): Promise<DatabaseServer> {
  const server = new ServerProcess('postgres', 'SIGQUIT');
  const data = join(server.folder, 'data');
  await server.run('initdb', ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']);

  const port = await freePort();
  const urlOf = (database: string): string => `postgres://postgres@127.0.0.1:${port}/${database}`;
  const url = urlOf('postgres');
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', fsync, ...settings };
  const args = ['-D', data, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])];
  const start = (): Promise<void> => server.start('postgres', args, () => queryPostgres(url, 'SELECT 1'));
  await start();

  return {
    port,
    url,
    async createDatabase() {
      const name = newDatabaseName();
      await queryPostgres(url, `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    restart: () => server.end('SIGINT').then(start),
    crash: () => server.end('SIGQUIT').then(start),
    stop: () => server.stop(),
  };
}
