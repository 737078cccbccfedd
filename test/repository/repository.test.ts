import { describe, expect, it } from 'vitest';
import { isOutage, isUniqueViolation } from '../../engine/repository/repository.ts';
import { freshRepository, freshRepositoryUrl, openForTest, repositoryKinds } from '../support/repositories.ts';

const instance = (key) => ({ data: { job: 'job', key, run: 1 } });

describe.each(repositoryKinds)('a repository on %s', (kind) => {
  it('keeps its rows when it is opened again', async () => {
    const url = await freshRepositoryUrl(kind);
    await (await openForTest(url)).db.jobInstance.create(instance('a'));
    expect(await (await openForTest(url)).db.jobInstance.findMany()).toEqual([{ id: 1, job: 'job', key: 'a', run: 1 }]);
  });

  it('tells a duplicate from an outage', async () => {
    const { db } = await freshRepository(kind);
    await db.jobInstance.create(instance('a'));
    const error = await db.jobInstance.create(instance('a')).catch((error) => error);
    expect([isUniqueViolation(error), isOutage(error)]).toEqual([true, false]);
    const missing = await db.jobInstance.delete({ where: { id: 9 } }).catch((error) => error);
    expect([isUniqueViolation(missing), isOutage(missing)]).toEqual([false, false]);
  });

  it('enforces references', async () => {
    const { db } = await freshRepository(kind);
    const data = { resource: 'r', executionId: 7, stepId: 1, checkpointId: 'c' };
    await expect(db.resourceLock.create({ data })).rejects.toThrow(/Foreign key/);
  });

  it('keeps a plain query out of a transaction that is open beside it', async () => {
    const repository = await freshRepository(kind);
    let plainWrite: Promise<unknown> | undefined;
    const failing = repository.transaction(async (db) => {
      await db.jobInstance.create(instance('undone'));
      plainWrite = repository.db.jobInstance.create(instance('kept')).then();
      expect(await repository.db.jobInstance.count({ where: { key: 'undone' } })).toBe(0);
      await db.jobInstance.count();
      throw new Error('undo');
    });
    await expect(failing).rejects.toThrow('undo');
    await plainWrite;
    expect(await repository.db.jobInstance.findMany()).toMatchObject([{ key: 'kept' }]);
  });

  it('tells the time', async () => {
    const repository = await freshRepository(kind);
    const before = Date.now();
    const now = (await repository.now()).getTime();
    expect(now).toBeGreaterThanOrEqual(before - 1);
    expect(now).toBeLessThanOrEqual(Date.now());
  });
});
