import pg from 'pg';
import type { Address } from '../address.ts';
import { CONNECT_SECONDS, connectionFailure } from '../errors.ts';

/** Errors after which the server hangs up: connection faults, shutdown, and idle time-outs. */
const ENDS_SESSION = /^(08...|57P0.|25P0[34])$/;

export function newClient(address: Address, more: { replication?: 'database' } = {}): pg.Client {
  return new pg.Client({
    connectionString: address.target,
    fallback_application_name: 'batchyard',
    connectionTimeoutMillis: CONNECT_SECONDS * 1000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    ...more,
  });
}

/** Says of an error of `connect` whether it may pass. */
export async function connectClient<T>(address: Address, connect: () => Promise<T>): Promise<T> {
  try {
    return await connect();
  } catch (error) {
    // pg gives no code for a time-out, or for a server that hangs up during the handshake.
    const transient = error instanceof Error && /^(timeout expired|Connection terminated)/.test(error.message);
    throw connectionFailure(address, error, transient);
  }
}

/** Whether the server has refused a statement, and keeps the connection. */
export function isRefusal(error: unknown): error is pg.DatabaseError {
  return error instanceof pg.DatabaseError && !ENDS_SESSION.test(error.code ?? '');
}

export async function closeClient(client: pg.Client): Promise<void> {
  // A server that has stopped answering never completes the goodbye.
  const impatience = setTimeout(() => client.connection.stream.destroy(), 1000);
  await client.end();
  clearTimeout(impatience);
}
