import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.ts';

test('filters executions, and keeps the filters in the address', async ({ page, ui, yard }) => {
  const good = await yard.loadOrders('strict-orders', 'filter-good', {});
  const bad = await yard.loadOrders('strict-orders', 'filter-bad', { 2: '2,pen,-1' });
  const other = await yard.loadOrders('lenient-orders', 'filter-bad', {});
  const link = ({ job, id }) => page.getByRole('link', { name: `${job} #${id}`, exact: true });
  const rows = page.getByRole('table', { name: 'Executions' }).locator('tbody tr');

  await page.goto('/executions');
  await page.getByLabel('Parameter').fill('batch=filter-bad');
  await expect(rows).toHaveText([new RegExp(`#${other.id}`), new RegExp(`#${bad.id}`)]);
  await page.getByLabel('Job', { exact: true }).selectOption('lenient-orders');
  await expect(rows).toHaveText([new RegExp(`#${other.id}`)]);
  await page.reload();
  await expect(rows).toHaveText([new RegExp(`#${other.id}`)]);

  await ui.press('Clear');
  await expect(page.getByLabel('Parameter')).toHaveValue('');
  await ui.press('Any status');
  await page.getByRole('menuitemcheckbox', { name: 'Failed' }).click();
  await page.keyboard.press('Escape');
  await expect(link(bad)).toBeVisible();
  await expect(link(good)).toBeHidden();

  await page.getByLabel('To day').fill('2020-01-01');
  await expect(page.getByText('No execution matches')).toBeVisible();
  await page.getByLabel('To day').fill(new Date(bad.createdAt).toLocaleDateString('sv'));
  await expect(link(bad)).toBeVisible();
  await page.getByLabel('Started by').fill('nobody');
  await expect(page.getByText('No execution matches')).toBeVisible();
  await page.getByLabel('Started by').fill(bad.startedBy.name);
  await expect(link(bad)).toBeVisible();
});

test('stops all, then acts on a selection, with an outcome for each row', async ({ page, ui, yard }) => {
  const { operator, explorer } = yard.client;
  const done = await operator.waitForEnd(
    (await operator.launch('count', { parameters: { name: 'bulk', upTo: 5 } })).id,
  );
  const first = await operator.launch('count', { parameters: { name: 'bulk', upTo: 4000, pace: 'slow' } });
  const second = await operator.launch('count', { parameters: { name: 'bulk', upTo: 5000, pace: 'slow' } });

  await page.goto('/executions?parameter=name%3Dbulk');
  await ui.press('Stop all');
  await ui.dialog.getByRole('button', { name: 'Stop' }).click();
  await expect(ui.dialog.getByRole('heading')).toHaveText('Asked to stop: 2 of 2');
  await ui.confirm('Done');
  await expect(page.getByRole('cell', { name: 'Stopped' })).toHaveCount(2);

  await page.getByLabel('Select all on this page').check();
  await page.getByLabel(`Select #${first.id}`).uncheck();
  await ui.press('Abandon');
  await ui.dialog.getByRole('button', { name: 'Abandon' }).click();
  await expect(ui.dialog.getByRole('heading')).toHaveText('Abandoned: 1 of 2');
  await expect(ui.dialog.getByRole('listitem')).toHaveText([/Abandoned/, new RegExp(`#${done.id}.*complete`, 'i')]);
  await ui.confirm('Done');
  expect((await explorer.execution(second.id)).status).toBe('ABANDONED');

  await page.getByLabel(`Select #${first.id}`).check();
  await ui.press('Restart');
  await ui.dialog.getByRole('button', { name: 'Restart' }).click();
  await ui.dialog.getByRole('link', { name: /^as #/ }).click();
  await ui.press('Stop');
  await expect(ui.status).toHaveText('Stopped');
  await expect(page.getByText('Attempt 2 of 2')).toBeVisible();
});

test('uploads, downloads and deletes files, and guards one that a failed run needs', async ({ page, ui, yard }) => {
  const { id } = await yard.loadOrders('strict-orders', 'needed', { 2: '2,pen,-1' });
  await page.goto('/files');
  await expect(page.getByRole('row', { name: 'needed.csv' })).toContainText(`#${id}`);
  await ui.upload(page, 'spare.csv', 'id\n1\n');
  expect(await readFile(await ui.download(page.getByRole('link', { name: 'Download spare.csv' })), 'utf8')).toBe(
    'id\n1\n',
  );

  await ui.press('Delete needed.csv');
  await expect(ui.dialog.getByRole('button', { name: 'Delete' })).toBeDisabled();
  await ui.confirm('Cancel');

  await ui.press('Launch with spare.csv');
  await page.getByRole('menuitem', { name: 'lenient-orders' }).click();
  await expect(page.getByLabel('input', { exact: true })).toHaveValue(/spare\.csv$/);
  await page.goBack();
  await ui.press('Delete spare.csv');
  await ui.confirm('Delete');
  await expect(page.getByRole('row', { name: 'spare.csv' })).toBeHidden();
});

test('finds a job and an execution by keyboard', async ({ page, ui, yard }) => {
  const { id } = await yard.loadOrders('lenient-orders', 'found', {});
  await page.goto('/');
  await expect(ui.card('Outcomes')).toBeVisible();
  for (const [typed, option, address] of [
    ['leni', 'lenient-orders', '/jobs/lenient-orders'],
    [`#${id}`, `Open execution #${id}`, `/executions/${id}`],
  ]) {
    await page.keyboard.press('Control+k');
    await ui.dialog.getByRole('combobox').pressSequentially(typed);
    await expect(page.getByRole('option', { selected: true })).toHaveText(option);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(address);
  }
});

test('shows markup in a record, a parameter and a log line as text', async ({ page, ui, yard }) => {
  const markup = '<img src=x id=injected><b id=injected>bold';
  const { id } = await yard.loadOrders('strict-orders', markup, { 2: `2,pen,${markup}` });
  await page.goto(`/executions/${id}?tab=logs`);
  await expect(page.getByRole('group', { name: 'the record that failed' })).toHaveText(`2,pen,${markup}`);
  await expect(ui.card('Details')).toContainText(markup);
  await page.getByLabel('Search the logs').fill('READING BATCH');
  await expect(page.getByRole('group', { name: 'Log lines' }).locator('> div')).toHaveText([
    new RegExp(`stdout.*Reading batch ${markup}`),
  ]);
  await expect(page.locator('#injected')).toHaveCount(0);

  await ui.press('Skip this record…');
  await ui.confirm('Skip the record and restart');
  await page.getByRole('link', { name: 'Review and replay' }).click();
  await expect(page.getByRole('list', { name: 'Skipped records' })).toContainText(markup);
  await expect(page.locator('#injected')).toHaveCount(0);
});

test('leads from a cause on the overview to the runs that still fail with it', async ({ page, ui, yard }) => {
  const [first, other, second] = [
    await yard.loadOrders('strict-orders', 'alike-1', { 2: '2,,1,extra' }),
    await yard.loadOrders('strict-orders', 'unlike', { 2: '2,pen,-1' }),
    await yard.loadOrders('strict-orders', 'alike-2', { 9: '9,,1,extra' }),
  ];
  await page.goto('/');
  const group = (run) =>
    ui
      .card('Failures to mend')
      .getByRole('listitem')
      .filter({ hasText: `#${run.id}` });
  await expect(group(other)).toBeVisible();
  await group(second).getByRole('link', { name: '1 more with this cause' }).click();
  await expect(page).toHaveURL(/sameCauseAs/);
  await expect(page.locator('tbody tr')).toHaveText([second, first].map(({ id }) => new RegExp(`#${id}`)));
});

test('a fault in the sidebar says what to do, and a reload mends it', async ({ page, ui }) => {
  await page.route('**/api/v1/overview', (route) => route.fulfill({ json: {} }));
  await page.goto('/files');
  await expect(page.getByText('The console could not draw this page')).toBeVisible();
  await page.unrouteAll();
  await ui.press('Reload');
  await expect(page.getByRole('heading', { name: 'Files', level: 1 })).toBeVisible();
});
