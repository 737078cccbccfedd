import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';
import { onTestFinished, vi } from 'vitest';
import { type CliProcess, startCli } from '../support/cli.ts';
import { type HostOptions, type HostProcess, startHost } from '../support/host-process.ts';
import { freshMariaDb, hasMariaDb, queryMariaDb } from '../support/mariadb.ts';
import { hasPgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/repositories.ts';

const JOBS = fileURLToPath(new URL('./jobs', import.meta.url));

// These tests start many processes, which takes long on a busy machine.
vi.setConfig({ testTimeout: 150_000 });

export const ALL = Array.from({ length: 1000 }, (_, index) => index + 1);
export const SERVER_KINDS = Object.entries({ postgres: hasPostgres, pgbouncer: hasPgBouncer, mariadb: hasMariaDb })
  .filter(([, installed]) => installed)
  .map(([kind]) => kind);

export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 120_000, interval: 25 });

type Row = { id: number; attempt: number };

export interface Target {
  url: string;
  query(text: string): Promise<Row[]>;
  rows(): Promise<Row[]>;
  ids(): Promise<number[]>;
}

export function querySqlite(path: string, text: string): Row[] {
  const db = new Database(path);
  const statement = db.prepare<[], Row>(text);
  const rows = statement.reader ? statement.all() : statement.run() && [];
  db.close();
  return rows;
}

export function readNumbers(path: string): Row[] {
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n').slice(1);
  return lines.map((line) => line.split(',').map(Number)).map(([id = 0, attempt = 0]) => ({ id, attempt }));
}

async function databaseOf(kind: string): Promise<Pick<Target, 'url' | 'query'>> {
  if (kind === 'sqlite') {
    const path = join(scratchFolder(), 'target.db');
    return { url: `sqlite:${path}`, query: async (text) => querySqlite(path, text) };
  }
  const url = await (kind === 'mariadb' ? freshMariaDb() : freshPostgres());
  const query = (text: string) => (kind === 'mariadb' ? queryMariaDb : queryPostgres)<Row>(url, text);
  if (kind !== 'pgbouncer') return { url, query };
  const bouncer = await startPgBouncer(url);
  onTestFinished(() => bouncer.stop());
  return { url: bouncer.through(url), query };
}

export const NUMBERS_TABLE = 'CREATE TABLE numbers (id integer, attempt integer, padding text)';

/** A `file`, or a table `numbers` with no key in a database of this kind. */
export async function freshTarget(kind: string): Promise<Target> {
  const path = join(scratchFolder(), 'numbers.csv');
  const { url, query } = kind === 'file' ? { url: path, query: async () => readNumbers(path) } : await databaseOf(kind);
  if (kind !== 'file') await query(NUMBERS_TABLE);
  const rows = () => query('SELECT id, attempt FROM numbers ORDER BY id');
  return { url, query, rows, ids: async () => (await rows()).map(({ id }) => id) };
}

/** One instance of the job in jobs/numbers.ts, and the cues that steer it. */
export class Instance {
  readonly parameters: { folder: string; target: string };

  constructor(target: string) {
    this.parameters = { folder: scratchFolder(), target };
  }

  get run(): string[] {
    return ['run', 'numbers', ...Object.entries(this.parameters).map((pair) => pair.join('='))];
  }

  /** At this record the attempt waits until the result is called, kills itself, or blocks its thread for good. */
  cue(attempt: number, id: number, action: 'wait' | 'die' | 'spin' = 'wait'): () => void {
    const path = join(this.parameters.folder, `cue-${attempt}-${id}`);
    writeFileSync(path, action);
    return () => rmSync(path);
  }

  /** Gives the runner's process id. */
  async reached(attempt: number): Promise<number> {
    return Number(await this.#note(`reached-${attempt}`));
  }

  /** Says how the attempt's last chunk ended. */
  spent(attempt: number): Promise<string> {
    return this.#note(`spent-${attempt}`);
  }

  #note(name: string): Promise<string> {
    return eventually(
      () => readFileSync(join(this.parameters.folder, name), 'utf8') || Promise.reject(new Error(name)),
    );
  }
}

/** A repository, and the commands and hosts that share it. They are killed when the test ends. */
export class Stage {
  readonly data = scratchFolder();
  readonly databaseUrl: string;
  readonly #env: Record<string, string>;

  constructor({ databaseUrl, env = {} }: { databaseUrl?: string; env?: Record<string, string> } = {}) {
    this.databaseUrl = databaseUrl ?? `sqlite:${join(this.data, 'repository.db')}`;
    this.#env = env;
  }

  cli(...args: string[]): CliProcess {
    const settings = { BATCHYARD_JOBS: JOBS, BATCHYARD_DATABASE_URL: this.databaseUrl, BATCHYARD_DATA: this.data };
    const cli = startCli(this.data, [...args, '--json'], { ...settings, ...this.#env });
    onTestFinished(() => kill(cli));
    return cli;
  }

  host(options: Partial<HostOptions> = {}, launch: Parameters<typeof startHost>[1] = {}): HostProcess {
    const { data, databaseUrl } = this;
    const host = startHost({ jobs: JOBS, data, databaseUrl, ...options }, { env: this.#env, ...launch });
    onTestFinished(() => host.kill());
    return host;
  }
}

export async function kill(cli: CliProcess): Promise<void> {
  cli.child.kill('SIGKILL');
  await cli.ended;
}

export async function outcomeOf(cli: CliProcess) {
  const { code, stdout } = await cli.ended;
  return { code, ...JSON.parse(stdout) };
}
