import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';

test.describe('passes axe in light and dark, and fits a phone:', () => {
  const ids = { skipping: 0, failed: 0 };
  test.beforeAll(async ({ yard }) => {
    const batch = `axe-${test.info().workerIndex}`;
    ids.skipping = (await yard.loadOrders('lenient-orders', batch, { 3: '3,pen,-1', 14: '14,pen,many' })).id;
    ids.failed = (await yard.loadOrders('strict-orders', batch, { 25: '25,pen,-1' })).id;
  });

  test('the overview, a job and the lists', async ({ page }) => {
    for (const address of ['/', '/jobs', '/jobs/strict-orders', '/executions', '/files']) {
      await page.goto(address);
      await expectAccessible(page);
    }
  });

  test('a failed execution, and its restart plan', async ({ page, ui }) => {
    await page.goto(`/executions/${ids.failed}`);
    await expectAccessible(page);
    await ui.press('Use a mended file…');
    await expect(ui.dialog.getByRole('list')).toBeVisible();
    await expectAccessible(page);
  });

  test('a completed execution, with its flow and logs', async ({ page }) => {
    await page.goto(`/executions/${ids.skipping}?tab=logs&view=flow`);
    await expectAccessible(page);
  });

  test('skipped records, and correcting one', async ({ page, ui }) => {
    await page.goto(`/executions/${ids.skipping}/skipped`);
    await expectAccessible(page);
    await ui.press(/^Correct line/);
    await expectAccessible(page);
  });

  test('the launch form, with a preview', async ({ page, ui }) => {
    await page.goto(`/jobs/lenient-orders/launch?from=${ids.skipping}`);
    await ui.press('Preview');
    await expect(ui.card('Preview').getByRole('table')).toBeVisible();
    await expectAccessible(page);
  });
});
