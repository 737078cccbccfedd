import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { dumpPath, TIME_ZONE } from '../spring/support.ts';
import { hasPostgres, queryPostgres, startPostgres } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';
import { expectAccessible } from './axe.ts';
import { uiOf } from './fixtures.ts';

const LEFT_RUNNING = `
  UPDATE batch_job_execution SET status = 'STARTED', end_time = NULL WHERE job_execution_id = 5;
  UPDATE batch_step_execution SET status = 'STARTED', end_time = NULL WHERE step_execution_id = 9`;

test('an operator switches to a Spring Batch source, and fails the run of a JVM that has died', async ({ page }) => {
  test.skip(!hasPostgres, 'PostgreSQL is not installed');
  const postgres = await startPostgres({ fsync: false });
  const { url } = postgres;
  await queryPostgres(url, readFileSync(dumpPath('postgres-5.sql'), 'utf8'));
  await queryPostgres(url, LEFT_RUNNING);
  const server = await startServer({ config: { spring: { billing: { url, timeZone: TIME_ZONE, control: true } } } });
  const ui = uiOf(page);
  try {
    await page.context().addCookies(server.cookies);
    await page.goto(server.url);
    await ui.press(/^Source/);
    await page.getByRole('menuitem', { name: 'billing' }).click();
    await expect(page.getByRole('button', { name: 'Source: billing' })).toBeVisible();
    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Executions' }).click();
    await expect(page.getByRole('heading', { name: 'Executions', level: 1 })).toBeVisible();
    await page.getByRole('link', { name: /#5$/ }).click();
    await expect(page).toHaveURL(`${server.url}/executions/5?source=billing`);
    await expect(ui.status).toContainText('Running');
    await expectAccessible(page);

    await ui.more('Mark as failed');
    await ui.dialog.getByLabel('I have checked that its JVM is gone').check();
    await ui.confirm('Mark as failed');
    await expect(ui.status).toContainText('Failed');
    const stored = await queryPostgres(url, 'SELECT status FROM batch_job_execution WHERE job_execution_id = 5');
    expect(stored).toEqual([{ status: 'FAILED' }]);
  } finally {
    await server.stop();
    await postgres.stop();
  }
});
