import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { SaxesParser } from 'saxes';
import { queryMariaDb } from '../support/mariadb.ts';
import { queryPostgres } from '../support/postgres.ts';
import type { WRITERS } from './job/writers.ts';
import type { Servers, SharedServer } from './servers.ts';

/** A row's id, amount and note. */
type Cells = unknown[];

export interface OpenTarget {
  url?: string;
  server?: SharedServer;
  query?(text: string): Promise<object[]>;
  /** All that a user would find there, read without Batchyard. */
  rows(): Promise<Cells[]>;
}

export interface Target {
  kind: 'database' | 'file';
  /** A trial draws one. */
  writers: (keyof typeof WRITERS)[];
  /** Whether it refuses an awkward note. */
  refuses: boolean;
  open(place: { folder: string; table: string; servers: Servers }): Promise<OpenTarget>;
}

/** With no key, nothing but the engine keeps a row from being there twice. */
async function keylessTable(table: string, query: (text: string) => Promise<object[]>): Promise<OpenTarget> {
  await query(`CREATE TABLE ${table} (id integer, amount integer, note text CHECK (length(note) <= 8))`);
  return { query, rows: async () => (await query(`SELECT id, amount, note FROM ${table}`)).map(Object.values) };
}

function database(open: Target['open']): Target {
  return { kind: 'database', writers: ['table', 'table', 'table', 'statements', 'staged'], refuses: true, open };
}

function onServer(role: 'postgres' | 'mariadb', pooled = false): Target {
  const query = role === 'postgres' ? queryPostgres : queryMariaDb;
  return database(async ({ table, servers }) => {
    const server = await servers.get(role);
    const url = pooled ? (await servers.bouncer()).through(server.database) : server.database;
    return { url, server, ...(await keylessTable(table, (text) => server.alone(() => query(server.database, text)))) };
  });
}

const sqlite = database(async ({ folder, table }) => {
  const path = join(folder, 'target.db');
  const query = async (text: string) => {
    const db = new Database(path);
    try {
      const statement = db.prepare<[], object>(text);
      return statement.reader ? statement.all() : [statement.run()];
    } finally {
      db.close();
    }
  };
  return { url: `sqlite:${path}`, ...(await keylessTable(table, query)) };
});

function file(writer: Target['writers'][0], parse: (bytes: Buffer) => Cells[] | Promise<Cells[]>, refuses = false) {
  const open: Target['open'] = async ({ folder }) => ({
    async rows() {
      const names = readdirSync(join(folder, 'out')).filter((name) => !name.startsWith('.'));
      return (await Promise.all(names.sort().map((name) => parse(readFileSync(join(folder, 'out', name)))))).flat();
    },
  });
  return { [writer]: { kind: 'file', writers: [writer], refuses, open } satisfies Target };
}

const lines = (bytes: Buffer) => String(bytes).trimEnd().split('\n');
const csv = (text: string) => Papa.parse<Cells>(text.trimEnd()).data.slice(1);

function xml(bytes: Buffer): Cells[] {
  const rows: Cells[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => name === 'row' && rows.push([]));
  parser.on('text', (text) => text.trim() && rows.at(-1)?.push(text));
  parser.write(String(bytes)).close();
  return rows;
}

export const TARGETS: Record<string, Target> = {
  sqlite,
  postgres: onServer('postgres'),
  pgbouncer: onServer('postgres', true),
  mariadb: onServer('mariadb'),
  ...file('csv', (bytes) => csv(bytes.toString('latin1')), true),
  ...file('csv-gzip', (bytes) => csv(String(gunzipSync(bytes)))),
  ...file('csv-split', (bytes) => csv(String(bytes))),
  ...file('fixed-width', (bytes) => lines(bytes).map((line) => line.match(/.{1,8}/g) ?? []), true),
  ...file('json', (bytes) => JSON.parse(String(bytes)).map(Object.values)),
  ...file('json-lines', (bytes) => lines(bytes).map((line) => Object.values(JSON.parse(line)))),
  ...file('xml', xml),
  ...file('xlsx', async (bytes) => (await readSheet(bytes)).slice(1)),
};
