import { readFile } from 'node:fs/promises';
import { expect, ordersFile, test } from './fixtures.ts';

test('leads from the overview to the failing record in one click, and goes on with a mended file', async ({
  page,
  ui,
  yard,
}) => {
  const { id } = await yard.loadOrders('strict-orders', 'mended', { 25: '25,pen,-3' });
  await page.goto('/');
  await ui
    .card('Failures to mend')
    .getByRole('link', { name: `strict-orders #${id}` })
    .click();

  const banner = ui.card('Failure');
  await expect(banner.getByRole('heading')).toHaveText('Step load failed on line 26 of mended.csv');
  await expect(banner.getByRole('group', { name: 'the record that failed' })).toHaveText('25,pen,-3');
  await expect(banner).toContainText('20 records by load');
  await expect(banner).toContainText('Step load resumes at line 22');
  await banner.getByText('The error and what caused it').click();
  await expect(banner.getByRole('listitem')).toHaveText([
    /Returns are not taken/,
    /Root cause.*The quantity is negative/,
  ]);

  expect(
    await readFile(await ui.download(ui.card('Details').getByRole('link', { name: 'mended.csv' })), 'utf8'),
  ).toContain('25,pen,-3');
  await ui.press('Use a mended file…');
  await expect(ui.dialog.getByRole('listitem')).toHaveText([
    /prepare is done/,
    /load resumes at line 22/,
    /announce runs/,
  ]);
  await ui.upload(ui.dialog, 'mended-again.csv', ordersFile({}));
  await expect(ui.dialog.getByLabel('input', { exact: true })).toHaveValue(/mended-again\.csv$/);
  await ui.confirm('Restart');
  await expect(ui.status).toHaveText('Completed');
  await expect(ui.card('Steps').locator('tbody tr')).toHaveText([/prepare.*earlier attempt/, /load/, /announce/]);
  await expect(ui.card('Attempts').locator('td:nth-child(2)')).toHaveText(['20', '20', '40']);
  expect(yard.loaded('mended')).toEqual({ rows: 40, ids: 40, quantity: 40 });
});

test('skips the record that failed, then corrects and replays it, once', async ({ page, ui, yard }) => {
  const { id } = await yard.loadOrders('strict-orders', 'replayed', { 25: '25,pen,many' });
  await page.goto(`/executions/${id}`);
  await ui.press('Skip this record…');
  await expect(ui.dialog.getByLabel('Skip line 26 of replayed.csv')).toBeChecked();
  await ui.confirm('Skip the record and restart');
  await page.getByRole('link', { name: 'Review and replay' }).click();
  expect(yard.loaded('replayed').rows).toBe(39);

  await ui.press('Correct line 26');
  await ui.dialog.getByLabel('quantity').fill('7');
  await ui.confirm('Save and replay');
  await expect(ui.status).toHaveText('Completed');
  expect(yard.loaded('replayed')).toEqual({ rows: 40, ids: 40, quantity: 46 });

  await page.goBack();
  await expect(page.getByRole('list', { name: 'Skipped records' })).toContainText(/Corrected.*Replay #\d+: completed/);
  await expect(page.getByRole('button', { name: 'Replay all' })).toBeDisabled();
});

test('groups skipped records by cause, downloads them with formulas as text, and replays a group', async ({
  page,
  ui,
  yard,
}) => {
  const { id } = await yard.loadOrders('lenient-orders', 'grouped', {
    3: '3,pen,-1',
    14: '14,pen,-2',
    30: '=1+1,pen,1',
  });
  await page.goto(`/executions/${id}/skipped`);
  const causes = page.getByRole('list', { name: 'Causes' }).getByRole('button');
  await expect(causes).toHaveCount(2);

  const csv = await readFile(await ui.download(page.getByRole('link', { name: 'Download CSV' })), 'utf8');
  expect(csv).toContain("'=1+1");
  expect(csv).not.toMatch(/(^|,)"?=/m);

  await causes.filter({ hasText: 'negative' }).click();
  for (const line of [4, 15]) {
    await ui.press(`Correct line ${line}`);
    await ui.dialog.getByLabel('quantity').fill('1');
    await ui.confirm('Save');
  }
  await ui.press('Replay all 2');
  await ui.confirm('Replay');
  await expect(ui.status).toHaveText('Completed');
  expect(yard.loaded('grouped')).toEqual({ rows: 39, ids: 39, quantity: 39 });
});

test('starts over through the undo step', async ({ page, ui, yard }) => {
  const { id } = await yard.loadOrders('strict-orders', 'undone', { 1: '1,pen,1000', 35: '35,pen,-1' });
  await page.goto(`/executions/${id}`);
  await ui.more('Start over…');
  await expect(ui.dialog).toContainText('The undo step remove runs first');
  await ui.upload(ui.dialog, 'right.csv', ordersFile({}));
  await expect(ui.dialog.getByLabel('input', { exact: true })).toHaveValue(/right\.csv$/);
  await ui.confirm('Start over');
  await expect(ui.status).toHaveText('Completed');
  expect(yard.loaded('undone')).toEqual({ rows: 40, ids: 40, quantity: 40 });
});

test('asks before starting over a job that has no undo step', async ({ page, ui, yard }) => {
  const bad = Object.fromEntries([31, 32, 33, 34, 35, 36].map((id) => [id, `${id},pen,-1`]));
  const { id } = await yard.loadOrders('lenient-orders', 'doubled', bad);
  await page.goto(`/executions/${id}`);
  await expect(ui.card('Failure')).toContainText('went over its skip limit');
  await ui.press('Start over…');
  await expect(ui.dialog).toContainText('load has written 30 records');
  await expect(ui.dialog.getByRole('button', { name: 'Start over' })).toBeDisabled();

  await ui.dialog.getByLabel('I have removed them, or accept duplicates').check();
  await ui.confirm('Start over');
  // The first attempt's page, which stays for a moment, says Failed too.
  await expect(page.getByText('Attempt 2 of 2')).toBeVisible();
  await expect(ui.card('Attempts')).toContainText('Started over');
  await expect(ui.status).toHaveText('Failed');
  expect(yard.loaded('doubled')).toMatchObject({ rows: 60, ids: 30 });
});

test('leads to Start over when the totals do not agree', async ({ page, ui, yard }) => {
  const { id } = await yard.loadOrders('totalled', 'short', { 7: '7,pen,0' });
  // A record that passes two steps counts once.
  expect((await yard.client.explorer.job('totalled')).recent).toMatchObject([{ readCount: 40 }]);
  await page.goto('/');
  await expect(page.getByRole('listitem').filter({ hasText: 'totalled' }).getByRole('button')).toHaveText(
    'Start over…',
  );

  await page.goto(`/executions/${id}`);
  await expect(ui.card('Failure').getByRole('button', { name: 'Restart…' })).toBeEnabled();
  await page.locator('main header').getByRole('button', { name: 'Start over with a mended file…' }).click();
  await ui.upload(ui.dialog, 'whole.csv', ordersFile({}));
  await expect(ui.dialog.getByLabel('input', { exact: true })).toHaveValue(/whole\.csv$/);
  await ui.dialog.getByLabel('I have removed them, or accept duplicates').check();
  await ui.confirm('Start over');
  await expect(ui.status).toHaveText('Completed');
});
