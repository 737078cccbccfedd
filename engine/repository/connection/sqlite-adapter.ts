import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { SqlDriverAdapter, SqlDriverAdapterFactory, Transaction } from '@prisma/driver-adapter-utils';
import { Mutex } from 'async-mutex';
import { isOutage } from './errors.ts';

const BUSY_WAIT_MS = 30_000;

/** Tries until the file is not locked. SQLite's own wait would block the event loop. */
export async function whenFree<T>(attempt: () => T | Promise<T>, deadline = Date.now() + BUSY_WAIT_MS): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isOutage(error) || Date.now() > deadline) throw error;
      await sleep(Math.random() * Math.min(tries, 20));
    }
  }
}

/**
 * The stock adapter runs a plain query inside whichever transaction is open, and begins transactions without the
 * write lock. Here writes and transactions take turns on one connection, and reads have another, which never waits.
 */
export function sqliteAdapter(path: string): SqlDriverAdapterFactory {
  const stock = new PrismaBetterSqlite3(
    { url: `file:${path}`, timeout: 0, fileMustExist: true },
    { timestampFormat: 'unixepoch-ms' },
  );
  async function connect(): Promise<SqlDriverAdapter> {
    const writer = await stock.connect();
    await whenFree(() => writer.executeScript('PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON'));
    return queued(writer, await stock.connect());
  }
  return { provider: stock.provider, adapterName: stock.adapterName, connect };
}

function queued(writer: SqlDriverAdapter, reader: SqlDriverAdapter): SqlDriverAdapter {
  const queue = new Mutex();
  const inTurn = <T>(write: () => Promise<T>): Promise<T> => {
    const deadline = Date.now() + BUSY_WAIT_MS;
    return queue.runExclusive(() => whenFree(write, deadline));
  };
  return {
    provider: writer.provider,
    adapterName: writer.adapterName,
    queryRaw: (query) =>
      /^\s*SELECT\b/i.test(query.sql) ? whenFree(() => reader.queryRaw(query)) : inTurn(() => writer.queryRaw(query)),
    executeRaw: (query) => inTurn(() => writer.executeRaw(query)),
    executeScript: (script) => inTurn(() => writer.executeScript(script)),
    async startTransaction() {
      const deadline = Date.now() + BUSY_WAIT_MS;
      const release = await queue.acquire();
      try {
        await whenFree(() => writer.executeScript('BEGIN IMMEDIATE'), deadline);
        return transactionOn(writer, release);
      } catch (error) {
        release();
        throw error;
      }
    },
    dispose: () => queue.runExclusive(() => reader.dispose().then(() => writer.dispose())),
  };
}

function transactionOn(writer: SqlDriverAdapter, release: () => void): Transaction {
  let open = true;
  const connection = (): SqlDriverAdapter => {
    if (!open) throw new Error('The transaction has ended');
    return writer;
  };
  async function end(commit: boolean): Promise<void> {
    if (!open) return;
    open = false;
    let committed = false;
    try {
      if (commit) await writer.executeScript('COMMIT');
      committed = commit;
    } finally {
      // After some errors, such as a full disk, SQLite has rolled back already and refuses to do it again.
      if (!committed) await rollBack(writer).catch(() => {});
      release();
    }
  }
  return {
    provider: writer.provider,
    adapterName: writer.adapterName,
    options: { usePhantomQuery: true },
    queryRaw: async (query) => connection().queryRaw(query),
    executeRaw: async (query) => connection().executeRaw(query),
    commit: () => end(true),
    rollback: () => end(false),
  };
}

async function rollBack(writer: SqlDriverAdapter): Promise<void> {
  await writer.executeScript('ROLLBACK');
}
