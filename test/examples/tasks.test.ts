// Each example is copied to a scratch folder, and run there by the commands that examples/README.md gives.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { runCli, startCli } from '../support/cli.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/postgres.ts';
import { startWebhook } from '../support/receivers.ts';
import { scratchFolder } from '../support/repositories.ts';
import { startServer } from '../support/server.ts';

const EXAMPLES = join(import.meta.dirname, '../../examples');
const eventually = (read) => expect.poll(read, { timeout: 50_000 });

function copyOf(example) {
  const folder = scratchFolder();
  cpSync(join(EXAMPLES, example), folder, { recursive: true });
  return folder;
}

test('bank-file: a wrong total loads nothing, and a mended file loads both tables', async () => {
  const folder = copyOf('bank-file');
  const loaded = () => {
    const db = new Database(join(folder, '.batchyard/bank.db'));
    onTestFinished(() => void db.close());
    return ['debits', 'credits'].map((table) => db.prepare(`SELECT cents FROM ${table} ORDER BY id`).pluck().all());
  };

  const wrong = await runCli(folder, ['run', 'load-statement', 'day=2027-01-05', 'input=data/statement.txt']);
  expect(wrong.code).toBe(1);
  expect(wrong.stdout).toContain('5 entries of 258175 cents, but its trailer says 5 of 177175');
  expect(wrong.stdout).toContain('Nothing that load wrote has been published');
  expect(wrong.stdout).toContain('batchyard start-over 1');
  expect(loaded()).toEqual([[], []]);

  expect(await runCli(folder, ['start-over', '1', 'input=data/statement-mended.txt'])).toMatchObject({ code: 0 });
  expect(loaded()).toEqual([
    [12550, 9900, 725],
    [4000, 150000],
  ]);
});

test.skipIf(!hasPostgres)(
  'customer-export: a firing that fails is told, and its restart writes the files',
  async () => {
    const [folder, shop, chat] = [copyOf('customer-export'), await freshPostgres(), await startWebhook()];
    onTestFinished(chat.stop);
    const { client, stop } = await startServer({ folder, env: { SHOP_URL: shop, SLACK_URL: chat.url } });
    onTestFinished(stop);

    await eventually(async () => (await client.schedules.list({})).items).toHaveLength(1);
    const [schedule] = (await client.schedules.list({})).items;
    await client.schedules.fire(schedule.job, schedule.id);
    await eventually(() => chat.calls[0]?.body).toMatch(/export-orders.*failed/s);

    await queryPostgres(shop, readFileSync(join(folder, 'shop.sql'), 'utf8'));
    const { status, parameters } = await client.operator.waitForEnd((await client.operator.restart(1)).id);
    expect(status).toBe('COMPLETED');
    const out = join(folder, 'out', `${parameters.day}`);
    expect(readdirSync(out)).toEqual(['Harbour Books.csv', 'Oak %26 Ash.csv', 'Pixel Print.csv']);
    expect(readFileSync(join(out, 'Pixel Print.csv'), 'utf8')).toMatch(
      /^id,customer,cents\s+(\d+,Pixel Print,\d+\s+){10}$/,
    );
  },
);

test.skipIf(!hasPostgres)('enrichment: each row is enriched once, although a worker is killed', async () => {
  const [folder, shop] = [copyOf('enrichment'), await freshPostgres()];
  await queryPostgres(shop, readFileSync(join(folder, 'shop.sql'), 'utf8').replace('1000000', '12000'));
  const service = spawn(process.execPath, [join(EXAMPLES, 'region-service.mjs'), '0', '20']);
  onTestFinished(() => void service.kill());
  const env = {
    BATCHYARD_DATABASE_URL: await freshPostgres(),
    SHOP_URL: shop,
    REGIONS_URL: /http\S+/.exec(String(await once(service.stdout, 'data')))[0],
  };
  // A short lease, so that the victim is soon missed.
  const workers = [{ ...env, BATCHYARD_LEASE_SECONDS: '2' }, env].map((own) => startCli(folder, ['worker'], own));
  onTestFinished(
    async () => void (await Promise.all(workers.map(({ child, ended }) => child.kill('SIGKILL') && ended))),
  );
  await Promise.all(workers.map((worker) => worker.printed(/is ready/)));
  const regions = async () =>
    (
      await queryPostgres(
        shop,
        `SELECT count(*)::int AS rows, count(DISTINCT id) FILTER (WHERE region = 'region ' || left(postcode, 1))::int AS correct
         FROM customer_regions JOIN customers ON id = customer_id`,
      )
    )[0];

  const run = startCli(folder, ['run', 'add-regions'], env);
  await eventually(async () => (await regions()).rows).toBeGreaterThan(0);
  workers[0].child.kill('SIGKILL');

  expect(await run.ended).toMatchObject({ code: 0 });
  expect(await regions()).toEqual({ rows: 12_000, correct: 12_000 });
});
