import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { csvWriter } from '../../engine/index.ts';
import { failOn, readRange, rig, tens, upTo } from './support.ts';

describe('partitions that write files', () => {
  const filesJob = (nameOf, bad = new Set(), ending = 'fail') =>
    rig(({ folder }) => ({
      steps: (step) => [
        step
          .chunk('export', { size: 2, partition: { by: () => ({ north: tens()[0], south: tens()[1] }), atOnce: 1 } })
          .read(readRange)
          .process((row) => failOn(bad)(row.id) ?? row)
          .write(({ partition }) => csvWriter(join(folder, 'out', nameOf(partition))))
          .on('FAILED', step[ending]()),
      ],
    }));

  test('each partition writes its own, and the step lists them all', async () => {
    const job = await filesJob(({ name }) => `${name}.csv`);
    const { files } = (await job.run()).steps[0];
    expect(files).toEqual(['north.csv', 'south.csv'].map((name) => join(job.folder, 'out', name)));
  });

  test("no partition replaces another's, in this attempt or the next", async () => {
    const job = await filesJob(() => 'all.csv');
    for (const _attempt of [1, 2])
      expect((await job.run()).failure.message).toContain('Put scope.partition.name into the path');
    expect(readFileSync(join(job.folder, 'out/all.csv'), 'utf8').trim().split(/\s+/)).toEqual([
      'id',
      ...upTo(10).map(String),
    ]);
  });

  test('a job that goes on without the step removes the drafts of unfinished partitions', async () => {
    const job = await filesJob(({ name }) => `${name}.csv`, new Set([15]), 'end');
    expect((await job.run()).status).toBe('COMPLETED');
    await expect.poll(() => readdirSync(join(job.folder, 'out')), { timeout: 30_000 }).toEqual(['north.csv']);
  });

  test('abandoning removes the drafts of unfinished partitions', async () => {
    const job = await filesJob(({ name }) => `${name}.csv`, new Set([15]));
    const run = await job.run();
    expect(readdirSync(join(job.folder, 'out'))).toHaveLength(2);
    await job.operator.abandon(run.id);
    expect(readdirSync(join(job.folder, 'out'))).toEqual(['north.csv']);
  });
});
