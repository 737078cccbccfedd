import { join } from 'node:path';
import type { ConnectionList, ConnectionsConfig, TableList } from '../views/connection.ts';
import { Refusal } from '../views/refusal.ts';
import { Connections } from './connections.ts';

const JOBS = ['copy-table', 'import-file', 'export-table', 'change-feed'];

/** What the console offers as sources and targets. */
export interface Catalogue {
  list(): Promise<ConnectionList>;
  tables(connection: string): Promise<TableList>;
}

/** A caller who is limited to `jobs` sees the connections only if one of those can use them. */
export function catalogueOf(
  settings: { connections: ConnectionsConfig; data: string },
  jobs: string[] | null,
): Catalogue {
  const config = !jobs || jobs.some((job) => JOBS.includes(job)) ? settings.connections : {};
  return {
    async list() {
      const connections = new Connections(config);
      const items = Object.entries(config).map(([name, { readOnly }]) => ({
        name,
        brand: connections.brand(name),
        readOnly,
      }));
      return { items, outputFolder: join(settings.data, 'outputs') };
    },
    async tables(name) {
      if (!Object.hasOwn(config, name)) throw new Refusal('not-found', 'There is no connection of that name.');
      const connections = new Connections(config);
      if (!connections.exists(name)) return { items: [] };
      const names = await connections
        .use(name, 'read', (connection) => connection.tableNames())
        .catch((error: Error) => Promise.reject(new Refusal('conflict', error.message)));
      return { items: names.filter((table) => !table.startsWith('batchyard_')) };
    },
  };
}
