import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '../../engine/client/index.ts';
import { type BareServer, type Cookie, signIn, startBareServer } from '../../test/support/server.ts';
import { root } from '../commands.mjs';

export interface DemoServer extends BareServer {
  login: { email: string; password: string };
  client: Client;
  cookies: Cookie[];
}

/** Serves the examples from a scratch folder, which also holds the repository and the database that they load. */
export async function startDemoServer(): Promise<DemoServer> {
  const server = await startBareServer({
    jobs: join(root, 'examples/jobs'),
    config: { inputFolders: ['examples/data'] },
  });
  cpSync(join(root, 'examples/data'), join(server.folder, 'examples/data'), { recursive: true });
  const [, code] = await server.process.printed(/\/setup#(\w+)\W/);
  const login = { email: 'demo@example.com', password: randomBytes(9).toString('hex') };
  return { ...server, login, ...(await signIn(server.url, { ...login, code }, '/api/v1/sign-in/setup')) };
}
