import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createRequire } from 'node:module';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { type Config, EngineConfig } from '../config/config.ts';
import { packageRoot } from '../config/package.ts';
import { openEngine } from '../host/engine.ts';
import { attachSpring } from '../spring/source.ts';
import { Refusal } from '../views/refusal.ts';
import { createFront, type Handler } from './front.ts';
import { createHost } from './host.ts';
import type { ServerLog } from './log.ts';
import { isLoopback } from './origin.ts';
import { startUnattended } from './unattended.ts';

export interface RunningServer {
  url: string;
  /** Stops this server's runs at their next commit, and answers requests until they have ended. */
  close(): Promise<void>;
}

/** Longer than proxies keep an idle connection, so that none sends a request on one that is closing. */
const KEEP_ALIVE_MS = 75_000;
/** A connection on which nothing moves. A whole request has no limit, since an upload can take hours. */
const IDLE_MS = 300_000;

async function listen(server: Server, { host, port }: Config): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'another program has that port. Choose a free one with --port' : message;
    throw new Refusal('unavailable', `Cannot listen on ${host}:${port}: ${cause}.`);
  }
}

async function prepareNext(httpServer: Server, port: number, dev: boolean): Promise<Handler> {
  if (!dev && !existsSync(join(packageRoot, '.next/BUILD_ID'))) {
    throw new Refusal('unavailable', `The console has not been built. Run \`npm run build\` in ${packageRoot}.`);
  }
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  const next: typeof import('next/dist/server/next.js').default = createRequire(import.meta.url)('next');
  const app = next({ dir: packageRoot, dev, port, httpServer });
  await app.prepare();
  return app.getRequestHandler();
}

/** Hosts the engine, the API and the console on one port. With `dev`, Next compiles pages as they change. */
export async function serve(config: Config, log: ServerLog, dev = false): Promise<RunningServer> {
  const server = createServer({ requestTimeout: 0, headersTimeout: 60_000, keepAliveTimeout: KEEP_ALIVE_MS });
  server.setTimeout(IDLE_MS);
  // First, so that a port that is taken is found before any run is restarted.
  const port = await listen(server, config);
  const hostname = /^(127\.0\.0\.1|0\.0\.0\.0|::)$/.test(config.host) ? 'localhost' : config.host;
  const url = new URL(config.publicUrl ?? `http://${isIPv6(hostname) ? `[${hostname}]` : hostname}:${port}`).origin;

  async function start(): Promise<RunningServer & { front: Handler }> {
    const next = await prepareNext(server, port, dev);
    // A refusal, such as that of a source that is away, says all that there is to say.
    const onError = (error: unknown): void =>
      error instanceof Refusal ? log.warn(error.message) : log.error('Background work failed', { error });
    const engine = await openEngine({ ...EngineConfig.parse(config), resident: true, onError });
    const unattended = startUnattended(engine, { ...config, url, onError });
    const sources = Object.entries(config.spring).map(([name, source]) =>
      attachSpring(name, source, engine.settings.data),
    );
    for (const { name, watched } of sources) {
      unattended.watch({ name: `spring:${name}`, ...watched, pathOf: (id) => `/executions/${id}?source=${name}` });
    }
    const closing = new AbortController();
    const host = createHost(engine, { config, url, log, unattended, sources, closing: closing.signal });
    Reflect.set(globalThis, Symbol.for('batchyard.host'), host);
    const setupLink = await host.signIn.setupLink();
    log.info('Batchyard is ready at', { url });
    for (const { name } of sources) log.info('A Spring Batch source is at', { url: `${url}/?source=${name}` });
    if (setupLink) log.info('To set up the first admin, open this one-time link:', { url: setupLink });
    if (!isLoopback(config.host) && !url.startsWith('https:')) {
      log.warn('Passwords and tokens cross the network unencrypted. Put a TLS proxy in front, and set publicUrl.');
    }
    async function close(): Promise<void> {
      closing.abort();
      await Promise.all([unattended.stop(), ...sources.map((source) => source.close())]);
      await engine.close();
      server.close().closeAllConnections();
    }
    return { url, close, front: createFront(host, { ...config, dev }, next) };
  }

  const starting = start();
  server.on('request', (request, response) => {
    starting.then(({ front }) => front(request, response)).catch(() => response.destroy());
  });
  return starting.catch((error) => {
    server.close();
    throw error;
  });
}
