import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startWebhook } from '../support/receivers.ts';
import { startServer } from '../support/server.ts';
import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';

test.slow();

test.beforeAll(({ yard }) => {
  writeFileSync(
    join(yard.jobs, 'daily.ts'),
    `import { defineJob, z } from 'batchyard';
    export default defineJob({ name: 'daily', parameters: z.object({ day: z.iso.date() }), steps: (step) => [
      step.tasklet('work', ({ parameters }) => { if (parameters.day === '2020-01-03') throw new Error('No rates'); }),
    ] });`,
  );
});

test('a schedule is written, fired, paused and removed', async ({ page, ui }) => {
  await page.goto('/schedules');
  await ui.press('New schedule');
  await ui.dialog.getByLabel('Job').selectOption('daily');
  await expect(ui.dialog.getByLabel('day', { exact: true })).toHaveValue('{{date}}');
  await ui.dialog.getByLabel('Cron expression').fill('0 30 2 ? 2 6#3');
  await expect(ui.dialog).toContainText('is FRI#3 in Quartz, but SAT#3 in Unix');
  await ui.dialog.getByLabel('Cron expression').fill('0 30 2 ? 2 FRI#3');
  await ui.dialog.getByLabel('Time zone').fill('Europe/Berlin');
  await expect(ui.dialog.getByRole('status')).toHaveText(
    'At 02:30, on the third Friday of the month, only in February',
  );
  await expect(ui.dialog.getByRole('listitem')).toHaveText(Array(5).fill(/^Fri, Feb .*02:30 GMT\+1/));
  await expectAccessible(page);
  await ui.confirm('Add schedule');

  await ui.press(/^Fire now/);
  await expect(ui.card('Firings').getByRole('row').last()).toContainText(/Completed.*Fired by admin@example.com/);
  await expectAccessible(page);
  await page.goto('/schedules');
  await ui.press(/^Pause daily/);
  await expect(ui.card('Schedules')).toContainText('Paused');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'daily' }).click();
  await ui.more('Remove…');
  await ui.confirm('Remove');
  await expect(page.getByText('Nothing is scheduled')).toBeVisible();
});

test('a backfill shows its plan first, and its failure becomes an alert', async ({ page, ui, yard }) => {
  const { operator } = yard.client;
  await operator.waitForEnd((await operator.launch('daily', { parameters: { day: '2020-01-02' } })).id);
  await page.goto('/jobs/daily');
  await ui.press('Backfill');
  await ui.dialog.getByLabel('First date').fill('2020-01-01');
  await ui.dialog.getByLabel('Last date').fill('2020-01-03');
  await ui.press('Show the plan');
  await expect(ui.dialog.getByRole('status')).toHaveText('2 to start1 complete, left alone');
  await ui.confirm('Run 2 dates');
  await expect(ui.card('Firings').getByRole('row')).toHaveText([
    /Date/,
    /01-03.*Failed/,
    /01-02.*Skipped/,
    /01-01.*Completed/,
  ]);

  await page.goto('/alerts?kind=failed');
  await page.getByRole('link', { name: /^daily Execution \d+ failed in step "work"/ }).click();
  await expect(ui.status).toHaveText('Failed');
});

test("Send test shows a receiver's answer, and retention removes what its plan counted", async ({ page, yard }) => {
  const hook = await startWebhook(500);
  const receivers = [{ name: 'ops', type: 'slack', url: hook.url }];
  const server = await startServer({ jobs: yard.jobs, config: { alerts: { receivers } } });
  // A page of its own, since the shared one may call no other server.
  const own = await page.context().newPage();
  try {
    await own.context().addCookies(server.cookies);
    await own.goto(`${server.url}/alerts`);
    const [send, answer] = [
      own.getByRole('button', { name: 'Send test to ops' }),
      own.getByRole('table', { name: 'Receivers' }),
    ];
    await send.click();
    await expect(answer).toContainText(/Test failed.*500 Internal Server Error/);
    await send.click();
    await expect(answer).toContainText(/Test delivered.*200 OK: thanks/);
    await expectAccessible(own);

    const { operator, explorer } = server.client;
    await operator.waitForEnd((await operator.launch('daily', { parameters: { day: '2020-01-01' } })).id);
    await own.goto(`${server.url}/settings`);
    await own.getByLabel('Executions: days to keep').fill('0');
    await own.getByRole('button', { name: 'Plan' }).click();
    await expect(own.getByRole('table', { name: 'Retention' })).toContainText('1 execution');
    await expectAccessible(own);
    await own.getByRole('button', { name: 'Remove now…' }).click();
    await own.getByRole('button', { name: 'Remove', exact: true }).click();
    await expect(own.getByText('Removed 1 execution')).toBeVisible();
    expect((await explorer.executions()).items).toEqual([]);
  } finally {
    hook.stop();
    await server.stop();
  }
});
