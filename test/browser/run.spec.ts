import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.ts';

test('launches with edited values, charts the run live, stops it and restarts it', async ({ page, ui }) => {
  await page.goto('/jobs');
  await page.getByRole('link', { name: 'Launch count' }).click();
  await expect(page.getByLabel('upTo')).toHaveValue('5000');

  await page.getByLabel('name', { exact: true }).fill('no');
  await ui.press('Launch');
  await expect(page.getByLabel('name', { exact: true })).toHaveAccessibleDescription(/3 characters/);

  await page.getByLabel('name', { exact: true }).fill("Ann's run");
  await page.getByLabel('upTo').fill('3000');
  await page.getByLabel('pace').selectOption('slow');
  await expect(page.getByText('This starts a new instance')).toBeVisible();
  await expect(page.getByRole('group', { name: 'the command' })).toContainText(`'name=Ann'\\''s run'`);
  await ui.press('Launch');

  await expect(ui.status).toHaveText('Running');
  const curve = page.locator('.recharts-area-curve');
  await expect(curve).not.toHaveAttribute('d', `${await curve.getAttribute('d')}`);
  await expect(page.getByText(/records read · .+\/s · .+ left/)).toBeVisible();

  await ui.press('Stop');
  await expect(ui.status).toHaveText('Stopped');
  await ui.press('Restart…');
  await expect(ui.dialog).toContainText(/count resumes at .+Already committed: \d+ written/);
  await ui.dialog.getByText('Change parameters').click();
  await ui.dialog.getByLabel('pace').selectOption('fast');
  await ui.confirm('Restart');

  await expect(ui.status).toHaveText('Completed');
  await expect(ui.card('Where the records went')).toContainText('took in 3,000 over 2 attempts');
  const file = await ui.download(ui.card('Files written').getByRole('link'));
  const numbers = Array.from({ length: 3000 }, (_, index) => index + 1);
  expect(await readFile(file, 'utf8')).toBe(`number\n${numbers.join('\n')}\n`);

  await page.getByRole('link', { name: 'Launch another' }).click();
  await expect(page.getByLabel('upTo')).toHaveValue('3000');
  await expect(page.getByText('This instance is already complete')).toBeVisible();
});

test('asks before a forced stop and before abandoning, and then says why Restart is gone', async ({
  page,
  ui,
  yard,
}) => {
  const { id } = await yard.client.operator.launch('count', { parameters: { name: 'doomed', pace: 'slow' } });
  await page.goto(`/executions/${id}`);
  await expect(ui.status).toHaveText('Running');
  await ui.more('Force stop…');
  await expect(ui.dialog).toContainText('since the last commit is lost');
  await ui.confirm('Force stop');
  await expect(ui.status).toHaveText(/Stopped|Failed/);

  await ui.more('Abandon…');
  await expect(ui.dialog).toContainText('cannot be resumed');
  await ui.confirm('Abandon');
  await expect(ui.status).toHaveText('Abandoned');
  await expect(page.getByRole('button', { name: 'Restart…' })).toBeHidden();

  const { obstacles } = await yard.client.explorer.execution(id);
  await ui.press('More actions');
  await expect(page.getByRole('menuitem', { name: 'Abandon…' })).toContainText(`${obstacles.abandon}`);
});

test('previews an uploaded file, and writes nothing', async ({ page, ui, yard }) => {
  await page.goto('/jobs/strict-orders/launch');
  await page.getByLabel('batch').fill('previewed');
  await ui.upload(page, 'preview.csv', 'id,item,quantity\n1,pen,2\n2,ink,0\n3,nib,many\n');
  await expect(page.getByLabel('input', { exact: true })).toHaveValue(/preview\.csv$/);
  await ui.press('Preview');

  await expect(ui.card('Preview').locator('tbody')).toHaveText([
    /pen.*Would write.*PEN/,
    /ink.*Filtered/,
    /many.*Fails.*quantity/,
  ]);
  expect((await yard.client.explorer.executions({ parameter: 'previewed' })).items).toEqual([]);
});

test('keeps a note that is being typed while the page updates, and says when the connection is lost', async ({
  page,
  ui,
  yard,
}) => {
  const { id } = await yard.client.operator.launch('count', { parameters: { name: 'noted', pace: 'slow' } });
  await page.goto(`/executions/${id}`);
  await ui.press('Add a note');
  await page.keyboard.type('Stopped for ');
  await yard.client.operator.stop(id);
  await expect(ui.status).toHaveText('Stopped');
  await page.keyboard.type('maintenance');
  await ui.press('Save');
  await expect(page.getByRole('button', { name: 'Edit the note' })).toBeVisible();
  expect((await yard.client.explorer.execution(id)).note).toBe('Stopped for maintenance');

  await page.context().setOffline(true);
  await expect(page.getByText('The connection is lost')).toBeVisible();
  await expect(ui.status).toHaveText('Stopped');
  await page.context().setOffline(false);
  await expect(page.getByText('The connection is lost')).toBeHidden();
});
