import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';

test('marks a straggler, finds the partition that failed, and restarts only that', async ({ page, ui, yard }) => {
  const { id } = await yard.client.operator.launch('regions');
  await page.goto(`/executions/${id}`);
  const steps = page.getByRole('table', { name: 'Steps' });
  await expect(steps.getByRole('row', { name: 'west' })).toContainText('Straggler');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Failed 1' }).click();
  await expect(steps.getByRole('row', { name: 'west' })).toBeHidden();
  await steps.getByRole('button', { name: 'east' }).click();
  await expect(ui.card('Step add:east')).toContainText('The east is closed');

  await writeFile(join(yard.folder, 'go'), '');
  await expect(ui.card('Failure')).toContainText(/Step add failed in partition east.*The east is closed/);
  await ui.press('Restart…');
  await ui.confirm('Restart');
  await expect(ui.status).toHaveText('Completed');
  await expect(steps.getByRole('button')).toHaveText([/add/, /east/]);
  await expect(ui.card('Where the records went')).toContainText('took in 4 over 2 attempts');
});

test('shows a job file as it is added, broken and mended', async ({ page, yard }) => {
  const save = (body) =>
    writeFile(
      join(yard.jobs, 'fresh.ts'),
      `import { defineJob } from 'batchyard';\nexport default defineJob(${body});`,
    );
  const described = (words) =>
    `{ name: 'fresh', description: '${words}', steps: (step) => [step.tasklet('a', () => {})] }`;
  const row = page.getByRole('row', { name: 'fresh' });

  await page.goto('/jobs');
  await save(described('First draft'));
  await expect(row).toContainText('First draft');
  await save('missing');
  await expect(row).toContainText('missing is not defined');
  await expect(page.getByRole('link', { name: 'Launch count' })).toBeVisible();
  await save(described('Second draft'));
  await expect(row).toContainText('Second draft');
});

test('marks a run that is far from the usual, and shows the job’s runs step by step', async ({ page, ui, yard }) => {
  const { operator } = yard.client;
  const run = async (name, upTo) =>
    operator.waitForEnd((await operator.launch('tally', { parameters: { name, upTo } })).id);
  await Promise.all([1, 2, 3, 4, 5].map((number) => run(`usual ${number}`, 10)));
  const { id } = await run('unusual', 200);

  await page.goto('/executions?job=tally');
  await page
    .getByRole('row', { name: 'Unusual' })
    .getByRole('link', { name: `#${id}` })
    .click();
  await expect(page.getByText('Read 200 records, against the usual 10')).toBeVisible();
  await page.goto('/jobs/tally');
  await expect(ui.card('Step statistics')).toContainText('10 to 200');
  await ui.card('Steps by runs').getByRole('link').last().click();
  await expect(page).toHaveURL(new RegExp(`/executions/${id}\\?step=`));
});

test('says what a waiting run waits for', async ({ page, ui, yard }) => {
  const { operator } = yard.client;
  const launch = (name) => operator.launch('single', { parameters: { name } });
  const [first, second] = [await launch('first'), await launch('second')];
  await page.goto(`/executions/${second.id}`);
  await expect(ui.status).toHaveText('Waiting');
  await expect(page.getByText('single allows 1 run at a time')).toBeVisible();
  await operator.stop(first.id);
  await expect(ui.status).toHaveText('Running');
  await ui.press('Stop');
  await expect(ui.status).toHaveText('Stopped');
});
