import { existsSync } from 'node:fs';
import { z } from 'zod';
import { FatalError } from '../define/errors.ts';
import { suggest } from '../define/suggest.ts';
import { nameAddress, parseAddress } from '../io/sql/address.ts';
import type { Connection, Dialect } from '../io/sql/dialect.ts';
import { mysql } from '../io/sql/mysql/dialect.ts';
import { sqlite } from '../io/sql/sqlite/dialect.ts';
import type { Brand, ConnectionsConfig } from '../views/connection.ts';

export type Purpose = 'read' | 'write';

/** The only way from a parameter to a database. Messages call each by its name, and never by its URL. */
export class Connections {
  readonly #config: Map<string, ConnectionsConfig[string]>;

  constructor(config: ConnectionsConfig) {
    this.#config = new Map(Object.entries(config));
    for (const [name, { url }] of this.#config) nameAddress(url, `the connection "${name}"`);
  }

  names(purpose: Purpose): string[] {
    return [...this.#config].filter(([, { readOnly }]) => purpose === 'read' || !readOnly).map(([name]) => name);
  }

  /** The schema of a parameter that names a connection. */
  parameter(purpose: Purpose): z.ZodType<string, string> {
    return z.enum(this.names(purpose), { error: ({ input }) => this.#objection(String(input)) });
  }

  url(name: string, purpose: Purpose): string {
    const found = this.#config.get(name);
    if (!found || (found.readOnly && purpose === 'write')) throw new FatalError(this.#objection(name));
    return found.url;
  }

  dialect(name: string): Dialect {
    return parseAddress(this.url(name, 'read')).dialect;
  }

  /** A SQLite file is made when it is first written to. */
  exists(name: string): boolean {
    const { dialect, target } = parseAddress(this.url(name, 'read'));
    return dialect !== sqlite || existsSync(target);
  }

  brand(name: string): Brand {
    const dialect = this.dialect(name);
    return dialect === sqlite ? 'sqlite' : dialect === mysql ? 'mysql' : 'postgres';
  }

  /** Connects for the time of `work`. */
  async use<T>(name: string, purpose: Purpose, work: (connection: Connection) => Promise<T>): Promise<T> {
    const address = parseAddress(this.url(name, purpose));
    const connection = await address.dialect.connect(address, purpose);
    return work(connection).finally(() => connection.close());
  }

  #objection(name: string): string {
    if (this.#config.has(name)) return `The connection "${name}" is read-only.`;
    if (name.includes(':')) return 'Give the name of a connection in batchyard.config.ts, not a URL.';
    return `There is no connection "${name}". ${suggest(name, this.names('read'))}`;
  }
}
