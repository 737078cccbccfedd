import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Status } from '../../engine/views/common.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { everyItem, freshHistory, idsOf, minute, refusal } from './history.ts';

const job = fc.constantFrom('sales', 'stock');
const startedBy = fc.constantFrom('ann', 'bob');
const status = fc.constantFrom(...Status.options);
const createdAt = fc.integer({ min: 0, max: 12 }).map(minute);
const value = fc.constantFrom('eu', 'EU', 'e%', 'a=eu', '', 7, true, 'é'.repeat(3000), 'nul\0');

const run = fc.record({ job, startedBy, status, createdAt, parameters: fc.record({ a: value, b: value }) });
const filter = fc.record(
  {
    job,
    startedBy,
    status: fc.array(status, { maxLength: 5 }),
    from: createdAt.map((date) => date.toISOString()),
    to: createdAt.map((date) => date.toISOString().replace('T00', 'T02').replace('Z', '+02:00')),
    parameter: fc.tuple(fc.constantFrom('', 'a=', 'b='), value).map((parts) => parts.join('')),
    instanceId: fc.integer({ min: 1, max: 3 }),
  },
  { requiredKeys: [] },
);

function matches(row, query) {
  const texts = Object.entries(JSON.parse(row.parameters)).flatMap(([name, value]) => [`${value}`, `${name}=${value}`]);
  return (
    ['job', 'startedBy', 'instanceId'].every((name) => query[name] === undefined || query[name] === row[name]) &&
    (!query.status?.length || query.status.includes(row.status)) &&
    (!query.from || row.createdAt >= new Date(query.from)) &&
    (!query.to || row.createdAt < new Date(query.to)) &&
    (!query.parameter || texts.includes(query.parameter))
  );
}

describe.each(repositoryKinds)('the list of executions on %s', (kind) => {
  it('gives every match of any filters once, newest first', async () => {
    const { explorer, addExecution } = await freshHistory(kind);
    const rows = [];
    for (const fields of fc.sample(run, { seed: 1, numRuns: 80 })) {
      rows.push(
        await addExecution({ ...fields, after: rows.length > 3 && rows.length < 20 ? rows.at(-3) : undefined }),
      );
    }
    rows.sort((a, b) => b.createdAt - a.createdAt || b.id - a.id);

    let found = 0;
    const someFilters = fc.tuple(filter, fc.subarray(['job', 'startedBy', 'status', 'from', 'to', 'instanceId']));
    await fc.assert(
      fc.asyncProperty(someFilters, async ([all, dropped]) => {
        const query = Object.fromEntries(Object.entries(all).filter(([name]) => !dropped.includes(name)));
        const items = await everyItem((page) => explorer.executions({ ...query, ...page }), 4);
        expect(idsOf(items)).toEqual(idsOf(rows.filter((row) => matches(row, query))));
        found += items.length;
      }),
      { seed: 2, numRuns: 120 },
    );
    expect(found).toBeGreaterThan(200);
  });

  it('finds a rare status among the runs with a common parameter value', async () => {
    const { db, explorer, addExecution } = await freshHistory(kind);
    const failed = await addExecution({ status: 'FAILED', parameters: { region: 'eu' } });
    await addExecution({ status: 'FAILED', parameters: { region: 'us' } });
    const { id, job, startedBy, createdAt } = await addExecution();
    const common = { executionId: id, value: 'eu', job, startedBy, createdAt };
    const { steps, ...template } = await addExecution();
    const ids = Array.from({ length: 2100 }, (_, place) => 100 + place);
    await db.jobExecution.createMany({ data: ids.map((id) => ({ ...template, id, attempt: id })) });
    await db.executionParameter.createMany({
      data: ids.map((executionId) => ({ ...common, executionId, name: 'region' })),
    });
    for (const parameter of ['region=eu', 'eu']) {
      expect(idsOf((await explorer.executions({ parameter, status: ['FAILED'] })).items)).toEqual([failed.id]);
    }
  });

  it('can be held within some jobs', async () => {
    const { explorer, addExecution } = await freshHistory(kind);
    for (const job of 'abc') await addExecution({ job, parameters: { day: 1 } });
    const jobs = async (query, within) =>
      (await explorer.executions(query, within)).items.map(({ job }) => job).join('');
    for (const query of [{}, { parameter: 'day=1' }]) {
      expect(await jobs(query, [])).toBe('');
      expect(await jobs(query, ['a', 'c'])).toBe('ca');
      expect(await jobs(query, [...'bcdefghijklmnopqrstuvwxyz'])).toBe('cb');
      expect(await jobs({ ...query, job: 'b' }, ['a', 'c'])).toBe('');
    }
    expect(await jobs({ instanceId: 2 }, ['a'])).toBe('');
  });

  it('answers odd input without an error from the database', async () => {
    const { explorer, addExecution } = await freshHistory(kind);
    await addExecution();
    expect((await explorer.executions({ job: 'a\0' })).items).toEqual([]);
    expect(
      (await explorer.executions({ from: '0000-01-01T00:00:00Z', to: '9999-12-31T23:00:00-05:00' })).items,
    ).toHaveLength(1);
    for (const after of ['x', '1', '1-99999999999', '1-2-3']) {
      await expect(explorer.executions({ after })).rejects.toMatchObject(refusal('invalid-request'));
    }
    for (const id of [2, 0, 1.5, 2 ** 40, Number.NaN]) {
      await expect(explorer.execution(id)).rejects.toMatchObject(refusal('not-found'));
    }
  });
});
