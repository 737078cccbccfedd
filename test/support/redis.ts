import { Redis } from 'ioredis';
import { canTestWith, freePort, ServerProcess } from './server-process.ts';

export const hasRedis = canTestWith('redis-server');

export interface RedisServer {
  url: string;
  /** Dies, and comes back on the same port with nothing in it. */
  crash(): Promise<void>;
  stop(): Promise<void>;
}

export async function startRedis(): Promise<RedisServer> {
  const server = new ServerProcess('redis', 'SIGKILL');
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const ping = async () => {
    const client = new Redis(url, { lazyConnect: true, retryStrategy: () => null }).on('error', () => {});
    await client.connect().finally(() => client.disconnect());
  };
  const start = () => server.start('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], ping);
  await start();
  return { url, crash: () => server.end().then(start), stop: () => server.stop() };
}
