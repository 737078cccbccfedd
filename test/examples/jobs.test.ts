import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { freshPostgres } from '../support/postgres.ts';
import { repositoryKinds, scratchFolder } from '../support/repositories.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

test.each(repositoryKinds)('import-sales loads the sample, then a larger file, into %s', async (kind) => {
  const data = scratchFolder();
  const env = {
    BATCHYARD_DATA: data,
    BATCHYARD_JOBS: 'examples/jobs',
    WAREHOUSE_URL: kind === 'postgres' ? await freshPostgres() : '',
  };
  const larger = join(data, 'larger.csv');
  writeFileSync(larger, execFileSync(process.execPath, ['examples/make-sales.mjs', '2500'], { cwd: CHECKOUT }));

  expect(await runCli(CHECKOUT, ['run', 'import-sales'], env)).toMatchObject({ code: 0 });
  expect(await runCli(CHECKOUT, ['run', 'import-sales', 'day=2026-01-05', `input=${larger}`], env)).toMatchObject({
    code: 0,
  });

  const rowsOf = (file: string) =>
    readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(','));
  const expected: Record<string, [number, number]> = {};
  for (const [, , , , channel, , quantity, cents] of [join(CHECKOUT, 'examples/data/sales.csv'), larger].flatMap(
    rowsOf,
  )) {
    const name = channel.trim().toLowerCase();
    const [orders, total] = expected[name] ?? [0, 0];
    if (quantity !== '0') expected[name] = [orders + 1, total + Number(quantity) * Number(cents)];
  }
  const summary = rowsOf(join(data, 'outputs/sales-summary-2026-01-05.csv'));
  expect(Object.fromEntries(summary.map(([name, ...numbers]) => [name, numbers.map(Number)]))).toEqual(expected);
});

test('the sample files of settle-payments and update-prices show skips and a failure', async () => {
  const run = async (...args) =>
    JSON.parse(
      (
        await runCli(CHECKOUT, ['run', ...args, '--json'], {
          BATCHYARD_DATA: scratchFolder(),
          BATCHYARD_JOBS: 'examples/jobs',
        })
      ).stdout,
    );
  const [settled, updated] = await Promise.all([
    run('settle-payments', 'day=2027-01-05'),
    run('update-prices', 'supplier=alpina', 'list=1'),
  ]);

  expect(settled.status).toBe('COMPLETED');
  expect(settled.steps[1]).toMatchObject({ readSkipCount: 1, processSkipCount: 2, writeSkipCount: 1 });
  expect(updated.failure.record.line).toBe(29);
});
