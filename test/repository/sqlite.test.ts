import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isOutage, openRepository } from '../../engine/repository/repository.ts';
import { freshRepository, freshRepositoryUrl, openForTest, scratchFolder } from '../support/repositories.ts';

const instance = (key) => ({ data: { job: 'job', key, run: 1 } });

async function lockedRepository() {
  const url = await freshRepositoryUrl('sqlite');
  const repository = await openForTest(url);
  await repository.db.jobInstance.create(instance('first'));
  const rival = new Database(url.slice('sqlite:'.length));
  onTestFinished(() => void rival.close());
  rival.exec('BEGIN IMMEDIATE');
  return { repository, rival };
}

describe('a SQLite repository', () => {
  it('syncs every commit to a write-ahead log', async () => {
    const { db } = await freshRepository('sqlite');
    expect(await db.$queryRaw`PRAGMA journal_mode`).toEqual([{ journal_mode: 'wal' }]);
    expect(await db.$queryRaw`PRAGMA synchronous`).toEqual([{ synchronous: 2n }]);
  });

  it('answers reads while a write waits for the lock', async () => {
    const { repository, rival } = await lockedRepository();
    const waiting = repository.db.jobInstance.create(instance('second')).then();
    expect(await repository.db.jobInstance.count()).toBe(1);
    rival.exec('COMMIT');
    await waiting;
    expect(await repository.db.jobInstance.count()).toBe(2);
  });

  it('commits later writes after one has given up on a busy file', async () => {
    const { repository, rival } = await lockedRepository();
    let now = Date.now();
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 20_000));
    onTestFinished(() => clock.mockRestore());
    const plain = await repository.db.jobInstance.create(instance('lost')).catch((error) => error);
    const inTransaction = await repository.transaction((db) => db.jobInstance.count()).catch((error) => error);
    expect([isOutage(plain), isOutage(inTransaction)]).toEqual([true, true]);
    clock.mockRestore();

    rival.exec('COMMIT');
    await repository.db.jobInstance.create(instance('plain'));
    await repository.transaction((db) => db.jobInstance.create(instance('in a transaction')));
    const keys = rival.prepare('SELECT key FROM job_instance ORDER BY id').pluck().all();
    expect(keys).toEqual(['first', 'plain', 'in a transaction']);
  });

  it('names the path and the cause when it cannot be opened', async () => {
    const path = join(scratchFolder(), 'sales.csv');
    writeFileSync(path, 'order_id,quantity\n'.repeat(100));
    await expect(openRepository(`sqlite:${path}`)).rejects.toThrow(`at ${path}: file is not a database`);
    await expect(openRepository(`sqlite:${path}/below.db`)).rejects.toThrow(/at .*below\.db: EEXIST/);
    await expect(openRepository('sqlite::memory:')).rejects.toThrow('it must be a file');
  });
});
