import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** The word, or the end of a PostgreSQL COPY followed by the Sync that commits it. */
const COMMITS = ['COMMIT', 'c\0\0\0\x04S\0\0\0\x04'];
const LATE_MS = 400;

/** What becomes of a COMMIT whose client is cut off. A late one arrives when the client may have reconnected. */
export type CommitFate = 'lost' | 'unanswered' | 'late';

export interface Proxy {
  /** Reaches the same database through the proxy. */
  url: string;
  /** Resets every connection, and gives their number. */
  cut(): number;
  /** Cuts the next connection that commits, `after` so many that pass. Gives false if `signal` aborts first. */
  cutAtCommit(fate: CommitFate, options?: { after?: number; signal?: AbortSignal }): Promise<boolean>;
  /** Cuts every connection and turns new ones away, until the result is called. */
  block(): () => void;
  /** How many connections have come while it was blocked. */
  readonly turnedAway: number;
  close(): Promise<void>;
}

/** A loopback TCP proxy in front of a database. `latencyMs` delays each reply, which keeps transactions open longer. */
export async function startProxy(url: string, latencyMs = 0): Promise<Proxy> {
  const { hostname, port } = new URL(url);
  const clients = new Set<Socket>();
  // In turn, since a job may set the next before its last chunk has left.
  const traps = new Set<{ fate: CommitFate; after: number; sprung(): void }>();
  let blocked = false;
  let turnedAway = 0;

  const listener = createServer({ noDelay: true }, (client) => {
    client.on('error', () => {});
    turnedAway += Number(blocked);
    if (blocked) return void client.resetAndDestroy();
    const server = connect({ host: hostname, port: Number(port), noDelay: true }).on('error', () => {});
    const later = (act: () => void) => (latencyMs > 0 ? setTimeout(act, latencyMs) : act());
    let hangUp = () => void server.end();
    clients.add(client);
    server.on('data', (bytes) => later(() => client.write(bytes))).on('close', () => later(() => client.end()));
    client.on('close', () => clients.delete(client) && hangUp());
    client.on('data', (bytes) => {
      const [trap] = traps;
      if (!trap || !COMMITS.some((mark) => bytes.includes(mark)) || trap.after-- > 0) return void server.write(bytes);
      const { fate, sprung } = trap;
      traps.delete(trap);
      if (fate !== 'lost') hangUp = () => void setTimeout(() => server.end(bytes), fate === 'late' ? LATE_MS : 0);
      client.resetAndDestroy();
      sprung();
    });
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const cut = () =>
    [...clients].map((client) => (client.writable ? client.resetAndDestroy() : client.destroy())).length;
  return {
    url: Object.assign(new URL(url), { port: (listener.address() as AddressInfo).port }).href,
    cut,
    get turnedAway() {
      return turnedAway;
    },
    cutAtCommit: (fate, { after = 0, signal } = {}) =>
      new Promise((resolve) => {
        const own = { fate, after, sprung: () => resolve(true) };
        traps.add(own);
        signal?.addEventListener('abort', () => {
          traps.delete(own);
          resolve(false);
        });
      }),
    block() {
      blocked = true;
      cut();
      return () => {
        blocked = false;
      };
    },
    async close() {
      cut();
      await once(listener.close(), 'close');
    },
  };
}
