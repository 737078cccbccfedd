import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { defineJob } from 'batchyard';
import { openTestEngine } from 'batchyard/testing';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished } from 'vitest';
import { freshMariaDb, hasMariaDb, queryMariaDb } from '../../support/mariadb.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../../support/postgres.ts';
import { scratchFolder } from '../../support/repositories.ts';

function querySqlite(url, text) {
  const db = new Database(url.slice('sqlite:'.length));
  try {
    return /^\s*SELECT/.test(text) ? db.prepare(text).all() : void db.exec(text);
  } finally {
    db.close();
  }
}

function target(name, installed, fresh, query) {
  return {
    name,
    installed,
    /** An empty database in which `ddl` has been run. */
    async create(ddl) {
      const url = await fresh();
      const sql = async (text) => query(url, text);
      if (ddl) await sql(ddl);
      const column = async (text) => (await sql(text)).map((row) => Object.values(row)[0]);
      return { url, sql, column, ids: (table = 't') => column(`SELECT id FROM ${table} ORDER BY id`) };
    },
  };
}

export const sqlite = target('SQLite', true, () => `sqlite:${join(scratchFolder(), 'target.db')}`, querySqlite);
export const postgres = target('PostgreSQL', hasPostgres, freshPostgres, queryPostgres);
export const mariadb = target('MariaDB', hasMariaDb, freshMariaDb, queryMariaDb);

/** Runs a suite on each database. SQL_TARGET=SQLite narrows the list. */
export function onEachDatabase(suite, targets = [sqlite, postgres, mariadb]) {
  for (const each of targets) {
    const wanted = [undefined, each.name].includes(process.env.SQL_TARGET);
    describe.skipIf(!each.installed || !wanted)(each.name, () => suite(each));
  }
}

export function sessionFor({ checkpointId = randomUUID(), attempt = 1, signal = new AbortController().signal } = {}) {
  const quiet = () => {};
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  return { checkpointId, attempt, signal, log, replayId: undefined, acceptChangedInput: false, lock: async () => {} };
}

/** Claims and opens a writer, and gives the calls that the engine would make. */
export async function attempt(writer, options = {}) {
  const session = sessionFor(options);
  const { database } = writer;
  onTestFinished(() => database.close());
  let seq = 0;
  const claim = async () => {
    const stored = await database.claim({ checkpointId: session.checkpointId, attempt: session.attempt, create: true });
    seq = stored.seq;
    return stored;
  };
  const stored = await claim();
  await writer.open?.(undefined, session);
  const transaction = async (work) => {
    await database.transaction(seq + 1, async (open) => {
      await work({ ...open, write: async (items) => writer.write(items, { tx: open.tx, keyOf: String }) });
      return `state ${seq + 1}`;
    });
    seq++;
  };
  return {
    checkpointId: session.checkpointId,
    stored,
    claim,
    transaction,
    write: (items) => transaction(({ write }) => write(items)),
    commit: (items) => writer.commit(items, { seq: ++seq, state: `state ${seq}` }),
  };
}

export const rowsWith = (...ids) => ids.map((id) => ({ id }));
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
export const failureOf = (promise) =>
  Promise.resolve(promise).then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );

/** An engine with one job, whose steps `steps` makes. */
export async function jobOf(steps) {
  const job = defineJob({ name: 'move', steps });
  const engine = await openTestEngine([job]);
  onTestFinished(() => engine.close());
  return { engine, run: () => engine.run(job) };
}

/** Runs a reader in a real step, and gives the run with the items that reached the writer. */
export async function readAll(reader, options = {}) {
  const items = [];
  const { run } = await jobOf((step) => [
    step
      .chunk('read', options)
      .read(reader)
      .writeChunk((chunk) => items.push(...chunk)),
  ]);
  const result = await run();
  return { ...result, items, message: result.failure?.message };
}

export function expectCompleted(result) {
  expect(result.failure?.message).toBeUndefined();
  expect(result.status).toBe('COMPLETED');
  return result;
}
