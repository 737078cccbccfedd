import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import Database from 'better-sqlite3';
import { makeFolder, removeFolder } from '../support/folders.ts';
import { hasPostgres, queryPostgres, startPostgres } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';
import { expectAccessible } from './axe.ts';

test('an operator maps a table, saves the copy under a name, and runs it', async ({ page, context }) => {
  const folder = makeFolder('move');
  const [shop, warehouse] = ['shop', 'warehouse'].map((name) => new Database(join(folder, `${name}.db`)));
  shop.exec(`CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, note TEXT);
    INSERT INTO orders VALUES (1, 'Ada', 'x'), (2, 'Grace', 'y')`);
  warehouse.exec('CREATE TABLE orders (id INTEGER PRIMARY KEY, buyer TEXT NOT NULL)');
  const connections = { shop: { url: `sqlite:${shop.name}`, readOnly: true }, warehouse: `sqlite:${warehouse.name}` };
  const server = await startServer({ config: { connections } });
  try {
    await context.addCookies(server.cookies);
    page.setDefaultTimeout(60_000);
    await page.goto(`${server.url}/move`);
    const card = (name: string) => page.getByRole('region', { name, exact: true });
    await card('Source').getByLabel('Connection').selectOption('shop');
    await card('Source').getByLabel('Table', { exact: true }).fill('orders');
    await card('Target').getByLabel('Connection').selectOption('warehouse');
    await expect(page.getByText('Not ready to run')).toBeVisible();

    await page.getByLabel('Take note').uncheck();
    await page.getByLabel('Target of customer').fill('buyer');
    await expect(card('Columns')).toContainText('NULL is refused.');
    await expect(card('Preview')).toContainText(/buyer.*Ada.*Grace/);
    await expect(page.getByText('This starts a new instance')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Save or schedule' }).click();
    await page.getByRole('dialog').getByLabel('Name').fill('Buyers');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(card('Saved')).toContainText('By hand');

    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await expect(page.getByRole('status', { name: 'Status' })).toContainText(/completed/i);
    expect(warehouse.prepare('SELECT buyer FROM orders').pluck().all()).toEqual(['Ada', 'Grace']);

    // The saved copy runs although one with the same values has completed.
    warehouse.exec('DELETE FROM orders');
    await page.goto(`${server.url}/move`);
    await page.setViewportSize({ width: 390, height: 780 });
    await expect(page.getByRole('button', { name: 'Edit Buyers' })).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: 'Run Buyers' }).click();
    await expect(card('Saved')).toContainText(/completed/i);
    expect(warehouse.prepare('SELECT count(*) FROM orders').pluck().get()).toBe(2);

    await page.getByRole('radio', { name: 'Export a table' }).click();
    await card('Source').getByLabel('Connection').selectOption('warehouse');
    await card('Source').getByLabel('Table', { exact: true }).fill('orders');
    await page.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(page.getByRole('status', { name: 'Status' })).toContainText(/completed/i);
    expect(readFileSync(join(server.folder, '.batchyard/outputs/orders.csv'), 'utf8')).toBe(
      'id,buyer\n1,Ada\n2,Grace\n',
    );

    const limited = (await server.addUser('operator', ['other'])).client;
    expect((await limited.connections.list()).items).toEqual([]);
    expect(JSON.stringify([await server.client.connections.list(), await server.client.explorer.jobs()])).not.toContain(
      folder,
    );
  } finally {
    await server.stop();
    for (const database of [shop, warehouse]) database.close();
    await removeFolder(folder);
  }
});

test('an operator sets up a change feed, and sees how far it is behind', async ({ page, context }) => {
  test.skip(!hasPostgres, 'PostgreSQL is not installed');
  const postgres = await startPostgres({ fsync: false, settings: { wal_level: 'logical' } });
  const [shop, warehouse] = [postgres.url, await postgres.createDatabase()];
  await queryPostgres(shop, 'CREATE TABLE orders (id int PRIMARY KEY); INSERT INTO orders VALUES (1)');
  const server = await startServer({ config: { connections: { shop, warehouse } } });
  try {
    await context.addCookies(server.cookies);
    await page.goto(`${server.url}/move?job=change-feed`);
    await page.getByLabel('Connection').first().selectOption('shop');
    await page.getByLabel('Connection').last().selectOption('warehouse');
    await page.getByLabel('Add a table').fill('orders');
    await page.keyboard.press('Enter');
    await page.getByLabel('Target of orders').fill('sales');
    await expect(page.getByText('There is no table "sales"')).toBeVisible();
    await page.getByLabel('Create the targets').check();
    await expect(page.getByText('This starts a new instance')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Start the feed' }).click();
    await expect(page.getByText('Caught up')).toBeVisible();
    await queryPostgres(shop, 'INSERT INTO orders VALUES (2)');
    await expect.poll(() => queryPostgres(warehouse, 'SELECT id FROM sales')).toEqual([{ id: 1 }, { id: 2 }]);
  } finally {
    await server.stop();
    await postgres.stop();
  }
});
