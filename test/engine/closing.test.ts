import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { csvReader, jsonWriter } from '../../engine/index.ts';
import { scratchFolder } from '../support/repositories.ts';
import { nothing, raise, sharedWorkshop, upTo } from './workshop.ts';

const shop = sharedWorkshop();
const diskFull = () => Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });

/** The writer, with one method that fails in the first attempt, before or after doing its work. */
function failingIn(writer, method, when, { execution }) {
  const original = writer[method].bind(writer);
  if (execution.attempt > 1) return writer;
  return Object.assign(writer, {
    async [method](...values) {
      if (when === 'after') await original(...values);
      throw diskFull();
    },
  });
}

test.each(
  ['write', 'sync', 'finish', 'publish', 'close'].flatMap((method) => [
    ['before', method],
    ['after', method],
  ]),
)('a full disk %s %s fails the step, and a restart gives the whole file with one footer', async (when, method) => {
  const folder = scratchFolder();
  const path = join(folder, 'out.json');
  const first = await shop.runOnce((step) => [
    step
      .chunk('export', { size: 2, skip: { limit: 9 } })
      .read(() => upTo(5))
      .write((scope) => failingIn(jsonWriter(path), method, when, scope)),
  ]);
  expect(first).toMatchObject({ status: 'FAILED', skipped: [], failure: { message: 'No space left on device' } });
  if (method !== 'close') expect(existsSync(path)).toBe(`${when} ${method}` === 'after publish');

  expect(await shop.restart(first)).toMatchObject({ status: 'COMPLETED', reconciliation: [{ writeCount: 5 }] });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(upTo(5));
  expect(readdirSync(folder)).toEqual(['out.json']);
});

test('a reader is closed after a failure, and an error of its own does not hide that failure', async () => {
  const closed = [];
  const run = await shop.runOnce((step) => [
    step
      .chunk('move')
      .read(() => ({
        open: () => raise('Cannot open'),
        read: nothing,
        close: () => closed.push('reader') && raise('Cannot close'),
      }))
      .write(() => ({ write: nothing, close: () => closed.push('writer') })),
  ]);
  expect([run.failure.message, run.failure.phase, closed]).toEqual(['Cannot open', 'read', ['reader', 'writer']]);
});

test('a file that is missing when its step begins is named', async () => {
  const path = join(scratchFolder(), 'gone.csv');
  const run = await shop.runOnce((step) => [
    step
      .chunk('move', { skip: { limit: 9 } })
      .read(() => csvReader(path))
      .writeChunk(nothing),
  ]);
  expect(run.failure).toMatchObject({ phase: 'read', message: expect.stringContaining(path) });
});
