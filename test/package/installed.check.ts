import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { makeFolder, removeFolder } from '../support/folders.ts';
import { cookieHeader, startServer } from '../support/server.ts';

// These follow one user's project, in order, from the tarball on.
const CHECKOUT = join(import.meta.dirname, '../..');
const DRIVER = 'node_modules/better-sqlite3';
const folder = makeFolder('installed');

async function shell(program: string, args: string[], cwd = folder, env = {}): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('BATCHYARD_'));
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env } };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

beforeAll(async () => {
  const tarball = await shell('npm', ['pack', '--silent', '--pack-destination', folder], CHECKOUT);
  writeFileSync(join(folder, 'package.json'), '{ "name": "mine", "private": true }');
  // The checkout's compiled SQLite driver is lent, since compiling it again takes over a minute.
  const { version } = JSON.parse(readFileSync(join(CHECKOUT, DRIVER, 'package.json'), 'utf8'));
  const packages = [`./${tarball}`, `better-sqlite3@${version}`, 'change-case@5'];
  await shell('npm', ['install', '--ignore-scripts', '--no-audit', '--prefer-offline', ...packages]);
  const binary = join(DRIVER, 'build/Release/better_sqlite3.node');
  cpSync(join(CHECKOUT, binary), join(folder, binary));
});

afterAll(() => removeFolder(folder));

test('init writes a job, and serve runs it behind a whole console', async () => {
  expect(await shell('npx', ['--no', 'batchyard', 'init'])).toContain('Wrote   jobs/import-contacts.ts');
  const server = await startServer({ folder });
  onTestFinished(() => server.stop());
  const { operator } = server.client;
  const { id } = await operator.launch('import-contacts');
  expect(await operator.waitForEnd(id)).toMatchObject({
    status: 'COMPLETED',
    steps: [{ name: 'prepare' }, { writeCount: 3, filterCount: 1, readSkipCount: 1 }],
  });

  const paths = new Set(['/', '/jobs/import-contacts', `/executions/${id}`, '/settings', '/reference', '/logo.svg']);
  for (const path of paths) {
    const reply = await fetch(server.url + path, { headers: { cookie: cookieHeader(server.cookies) } });
    expect(reply.status, path).toBe(200);
    for (const [, asset] of (await reply.text()).matchAll(/(?:src|href)="(\/_next\/[^"]+)"/g)) paths.add(asset);
  }
  expect(paths.size).toBeGreaterThan(10);
  expect(server.process.output()).not.toMatch(/warn|error/i);
});

test("a job imports the user's own module, package and Prisma client, and sees .env", async () => {
  cpSync(join(import.meta.dirname, 'project'), folder, { recursive: true });
  writeFileSync(join(folder, '.env'), 'GREETING=Hello');
  const offline = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  await shell(join(CHECKOUT, 'node_modules/.bin/prisma'), ['generate'], folder, offline);

  expect(await runCli(folder, ['run', 'greet'])).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, 'greetings.csv'), 'utf8')).toMatch(/^greeting\nHello amaraMensah\n/);
});

test('the types of every entry point resolve', async () => {
  const include = ['jobs', 'lib', 'batchyard.config.ts'];
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ extends: './jobs/tsconfig.json', include }));
  expect(await shell(join(CHECKOUT, 'node_modules/.bin/tsc'), [])).toBe('');
});

test('a program uses the engine as a library, and ends by itself', async () => {
  expect(await shell(process.execPath, ['program.mjs'])).toBe('COMPLETED\nCOMPLETED\nCOMPLETED');
});
