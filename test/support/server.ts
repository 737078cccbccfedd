import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Client, createClient } from '../../engine/client/index.ts';
import type { Role } from '../../engine/views/access.ts';
import { type CliProcess, startCli } from './cli.ts';
import { makeFolder, removeFolder } from './folders.ts';

export const ADMIN = { email: 'admin@example.com', password: 'a long enough password' };

export interface ServerOptions {
  /** The folder of job files. The default is `jobs` in the server's own folder. */
  jobs?: string;
  env?: Record<string, string | undefined>;
  /** For `batchyard serve`. */
  flags?: string[];
  /** Becomes `batchyard.config.ts`. */
  config?: object;
  /** The default is a new folder, which `stop` removes. */
  folder?: string;
}

/** In the shape that Playwright's `context.addCookies` takes. */
export interface Cookie {
  name: string;
  value: string;
  url: string;
}

export interface BareServer {
  url: string;
  /** Where it was started. Its data is in `.batchyard` there. */
  folder: string;
  process: CliProcess;
  stop(): Promise<void>;
}

export interface TestServer extends BareServer {
  /** Signed in as the admin. */
  client: Client;
  /** The admin's session. */
  cookies: Cookie[];
  /** Adds a user, and signs them in. */
  addUser(role: Role, jobs?: string[]): Promise<{ email: string; password: string; cookies: Cookie[]; client: Client }>;
}

/** Starts `batchyard serve`, as `npm run build` left it, on a free port. No one is set up. */
export async function startBareServer({
  jobs,
  env,
  flags = [],
  config,
  folder: given,
}: ServerOptions = {}): Promise<BareServer> {
  const folder = given ?? makeFolder('server');
  if (config) writeFileSync(join(folder, 'batchyard.config.ts'), `export default ${JSON.stringify(config)};`);
  const server = startCli(folder, ['serve', ...flags], { BATCHYARD_PORT: '0', BATCHYARD_JOBS: jobs, ...env });
  const kill = () => server.child.kill('SIGKILL');
  process.once('exit', kill);
  const [, url = ''] = await server.printed(/ready at\W+(?:url\W+)?(http[^\s"]+)[\s"]/);
  return {
    url,
    folder,
    process: server,
    async stop() {
      kill();
      await server.ended;
      process.off('exit', kill);
      if (!given) await removeFolder(folder);
    },
  };
}

/** Posts to a sign-in endpoint, and gives the session that it begins. */
export async function signIn(
  url: string,
  body: object,
  path = '/api/v1/sign-in',
): Promise<{ cookies: Cookie[]; client: Client }> {
  const reply = await fetch(url + path, { method: 'POST', body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`Could not sign in: ${await reply.text()}`);
  const cookies = reply.headers.getSetCookie().map((text) => {
    const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(text) ?? [];
    return { name, value, url };
  });
  return { cookies, client: createClient({ url, headers: { cookie: cookieHeader(cookies) } }) };
}

export function cookieHeader(cookies: Cookie[]): string {
  return cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
}

/** Starts a server, and sets up its admin through the link that it prints. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const server = await startBareServer(options);
  const [, code] = await server.process.printed(/\/setup#(\w+)\W/);
  const admin = await signIn(server.url, { ...ADMIN, code }, '/api/v1/sign-in/setup');
  let users = 0;
  return {
    ...server,
    ...admin,
    async addUser(role, jobs) {
      const user = { email: `${role}${++users}@example.com`, password: ADMIN.password };
      await admin.client.admin.addUser({ ...user, role, jobs });
      return { ...user, ...(await signIn(server.url, user)) };
    },
  };
}
