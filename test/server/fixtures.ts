import { join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll } from 'vitest';
import type { Client } from '../../engine/client/index.ts';
import { cookieHeader, type ServerOptions, startServer, type TestServer } from '../support/server.ts';

export const JOBS = fileURLToPath(new URL('jobs', import.meta.url));

export const CLEAN = 'name,age\nAnn,30\nBo,41\n';
export const ONE_BAD = 'name,age\nAnn,30\n"=HYPERLINK(""x"")",old\nBo,41\n';
export const TWO_BAD = 'name,age\nPrivate Ann,30\nPrivate Bo,old\nPrivate Cy,young\nPrivate Di,22\n';

/** One server for all the tests of a file. Use it only inside them. */
export function sharedServer(options: ServerOptions = {}): TestServer {
  const server = {} as TestServer;
  beforeAll(async () => void Object.assign(server, await startServer({ jobs: JOBS, ...options })));
  afterAll(() => server.stop());
  return server;
}

/** A request to the API, as the admin unless `headers` say otherwise. */
export function api(server: TestServer, path: string, init: RequestInit = {}): Promise<Response> {
  const headers = init.headers ?? { cookie: cookieHeader(server.cookies) };
  return fetch(`${server.url}/api/v1${path}`, { redirect: 'manual', ...init, headers });
}

export function upload(client: Client, name: string, text: string) {
  return client.uploads.save(name, Readable.from([Buffer.from(text)]));
}

export function outputPath(server: TestServer, name: string): string {
  return join(server.folder, '.batchyard/outputs', name);
}

/** Runs the `copy` job on some text, to its end. */
export async function runCopy(server: TestServer, key: string, text: string, client = server.client) {
  const { path: input } = await upload(client, `${key}.csv`, text);
  const { id } = await client.operator.launch('copy', {
    parameters: { key, input, output: outputPath(server, `${key}.csv`) },
  });
  return client.operator.waitForEnd(id);
}

/** For `rejects.toMatchObject`. */
export function refusal(code: string, more: object = {}) {
  return { name: 'Refusal', body: { code, ...more } };
}
