import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { makeFolder, removeFolder } from '../support/folders.ts';
import { startServer, type TestServer } from '../support/server.ts';

export { expect };

/** Forty orders of one pen each, but for the lines given by id. */
export function ordersFile(lines: Record<number, string>) {
  const rows = Array.from({ length: 40 }, (_, index) => lines[index + 1] ?? `${index + 1},pen,1`);
  return `id,item,quantity\n${rows.join('\n')}\n`;
}

function yardOf(server: TestServer, jobs: string) {
  const { operator, uploads } = server.client;
  return {
    ...server,
    jobs,
    /** Runs a job on a file of orders, to its end. */
    async loadOrders(job: string, batch: string, lines: Record<number, string>) {
      const { path } = await uploads.save(
        `${batch.replace(/\W/g, '-')}.csv`,
        Readable.from([Buffer.from(ordersFile(lines))]),
      );
      const { id } = await operator.launch(job, { parameters: { batch, input: path } });
      return operator.waitForEnd(id);
    },
    /** What the target database holds of a batch. */
    loaded(batch: string) {
      const database = new Database(join(server.folder, '.batchyard/orders.db'));
      const sums = database
        .prepare(
          'SELECT count(*) AS rows, count(DISTINCT id) AS ids, sum(quantity) AS quantity FROM orders WHERE batch = ?',
        )
        .get(batch);
      database.close();
      return sums as { rows: number; ids: number; quantity: number };
    },
  };
}

export function uiOf(page: Page) {
  const dialog = page.getByRole('dialog');
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  return {
    dialog,
    press,
    status: page.getByRole('status', { name: 'Status' }),
    card: (name: string) => page.getByRole('region', { name, exact: true }),
    /** Presses a dialog's button, and waits for the dialog to close. */
    async confirm(name: string) {
      await dialog.getByRole('button', { name, exact: true }).click();
      await expect(dialog).toBeHidden();
    },
    async more(name: string) {
      await press('More actions');
      await page.getByRole('menuitem', { name }).click();
    },
    async upload(within: Page | Locator, name: string, text: string) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        within.getByRole('button', { name: /^Upload/ }).click(),
      ]);
      await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
    },
    async download(link: Locator) {
      const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
      return download.path();
    },
  };
}

export const test = base.extend<
  { ui: ReturnType<typeof uiOf>; needsChromium: undefined },
  { yard: ReturnType<typeof yardOf> }
>({
  needsChromium: [
    ({ launchOptions }, use, info) => {
      info.skip(!launchOptions.executablePath && process.env.CI !== 'true');
      return use(undefined);
    },
    { auto: true },
  ],
  yard: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // A copy, so that a test can add and change job files.
      const copy = makeFolder('browser');
      for (const name of ['jobs', 'order-steps.ts'])
        await cp(join(import.meta.dirname, name), join(copy, name), { recursive: true });
      const jobs = join(copy, 'jobs');
      const server = await startServer({ jobs });
      await use(yardOf(server, jobs));
      await server.stop();
      await removeFolder(copy);
    },
    { scope: 'worker' },
  ],
  baseURL: ({ yard }, use) => use(yard.url),
  /** Signed in. The test fails if a script throws, is blocked, or calls another host. */
  async page({ page, yard }, use) {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(yard.url) || faults.push(`Called ${request.url()}`));
    await page.context().addCookies(yard.cookies);
    await use(page);
    expect(faults).toEqual([]);
  },
  ui: ({ page }, use) => use(uiOf(page)),
});
