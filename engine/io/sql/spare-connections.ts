import type { Address } from './address.ts';
import type { Connection } from './dialect.ts';

// A new session costs PostgreSQL more than a small partition's work, so a partition leaves its connection to the next.

const KEEP_MS = 1_000;

const spares = new Set<{ target: string; connection: Connection; timer: NodeJS.Timeout }>();

export async function leaveSpare({ target }: Address, connection: Connection): Promise<void> {
  // Behind a pooler, the session is not ours to reset.
  if (!connection.reset || !connection.pipelines) return connection.close();
  const expire = (): void => {
    spares.delete(spare);
    connection.close().catch(() => {});
  };
  const spare = { target, connection, timer: setTimeout(expire, KEEP_MS) };
  spares.add(spare);
}

export async function takeSpare({ target }: Address): Promise<Connection | undefined> {
  const spare = [...spares].find((each) => each.target === target);
  if (!spare) return undefined;
  spares.delete(spare);
  clearTimeout(spare.timer);
  try {
    await spare.connection.reset?.();
    return spare.connection;
  } catch {
    // It has died meanwhile.
    await spare.connection.close();
    return undefined;
  }
}
