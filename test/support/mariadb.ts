import { join } from 'node:path';
import { canTestWith, type DatabaseServer, freePort, ServerProcess } from './server-process.ts';
import { freshDatabase, newDatabaseName } from './shared-servers.ts';

/** Set by `TEST_MYSQL=1`, which puts MySQL's `mysqld` in the place of MariaDB. */
export const isMySql = process.env.TEST_MYSQL === '1';

/** For `describe.skipIf(!hasMariaDb)`. */
export const hasMariaDb = isMySql || canTestWith('mariadb-install-db', 'mariadbd');

/** The URL of an empty database on the test run's shared server. A test that crashes a server starts its own. */
export function freshMariaDb(): Promise<string> {
  return freshDatabase('mariadb');
}

/** Runs SQL on a connection of its own, and gives the rows of a query. */
export async function queryMariaDb<Row = Record<string, unknown>>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const { createConnection } = await import('mysql2/promise');
  const connection = await createConnection({ uri: url, multipleStatements: true, dateStrings: true });
  try {
    const [rows] = await connection.query(text, values);
    return rows as Row[];
  } finally {
    connection.destroy();
  }
}

export async function startMariaDb({ fsync = true } = {}): Promise<DatabaseServer> {
  const server = new ServerProcess('mariadb', 'SIGKILL');
  const storage = ['--no-defaults', `--datadir=${join(server.folder, 'data')}`, `--tmpdir=${server.folder}`];
  const unsynced = isMySql ? ['--sync-binlog=0'] : ['--innodb-log-file-size=16M', '--debug-no-sync'];
  if (!fsync) storage.push('--innodb-flush-log-at-trx-commit=2', ...unsynced);
  if (isMySql) await server.run('mysqld', [...storage, '--initialize-insecure']);
  else
    await server.run('mariadb-install-db', [...storage, '--auth-root-authentication-method=normal', '--skip-test-db']);

  const port = await freePort();
  const urlOf = (database: string): string => `mysql://root@127.0.0.1:${port}/${database}`;
  const url = urlOf('mysql');
  const args = [
    ...storage,
    `--port=${port}`,
    '--bind-address=127.0.0.1',
    `--socket=${join(server.folder, 'socket')}`,
    '--character-set-server=utf8mb4',
    ...(isMySql ? ['--mysqlx=OFF'] : []),
  ];
  const start = (): Promise<void> =>
    server.start(isMySql ? 'mysqld' : 'mariadbd', args, () => queryMariaDb(url, 'SELECT 1'));
  await start();

  return {
    port,
    url,
    async createDatabase() {
      const name = newDatabaseName();
      await queryMariaDb(url, `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    restart: () => server.end('SIGTERM').then(start),
    crash: () => server.end('SIGKILL').then(start),
    stop: () => server.stop(),
  };
}
