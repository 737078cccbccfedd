import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startPostgres } from '../../test/support/postgres.ts';
import type { DatabaseServer } from '../../test/support/server-process.ts';

/** The folders and servers of one run of the benchmark. */
export class Lab {
  readonly folder = mkdtempSync(join(tmpdir(), 'batchyard-bench-'));
  readonly inputs: string;
  readonly #started = new Map<unknown, Promise<{ stop(): Promise<void> }>>();

  /** Inputs that are made in `inputs` stay there for the next run. */
  constructor(inputs?: string) {
    this.inputs = resolve(inputs ?? join(this.folder, 'inputs'));
    mkdirSync(this.inputs, { recursive: true });
  }

  /** Starts a server at the first call, and keeps it until `stopServers`. */
  server<Server extends { stop(): Promise<void> }>(start: (lab: Lab) => Promise<Server>): Promise<Server> {
    if (!this.#started.has(start)) this.#started.set(start, start(this));
    return this.#started.get(start) as Promise<Server>;
  }

  /** With stock settings, so commits wait for the disk. */
  postgres(): Promise<DatabaseServer> {
    return this.server(stockPostgres);
  }

  async input(name: string, make: (path: string) => Promise<unknown>): Promise<string> {
    const path = join(this.inputs, name);
    if (!existsSync(path)) await make(`${path}.part`).then(() => renameSync(`${path}.part`, path));
    return path;
  }

  async stopServers(): Promise<void> {
    await Promise.allSettled([...this.#started.values()].map(async (server) => (await server).stop()));
    this.#started.clear();
  }

  async close(): Promise<void> {
    await this.stopServers();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

const stockPostgres = (): Promise<DatabaseServer> => startPostgres();
