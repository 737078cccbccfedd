import { randomUUID } from 'node:crypto';

/** Where global-setup.ts listens. */
export const SHARED_SERVERS_VARIABLE = 'BATCHYARD_TEST_SERVERS';

export function newDatabaseName(): string {
  return `test_${randomUUID().replaceAll('-', '')}`;
}

/** The URL of an empty database on the server that the whole test run shares. The first call starts that server. */
export async function freshDatabase(server: 'postgres' | 'mariadb'): Promise<string> {
  const address = process.env[SHARED_SERVERS_VARIABLE];
  if (!address) throw new Error('Shared servers exist only under Vitest. A script starts its own.');
  const reply = await fetch(`${address}/${server}`, { method: 'POST' });
  const text = await reply.text();
  if (!reply.ok) throw new Error(text);
  return text;
}
