import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../engine/client/index.ts';
import { findChromium } from '../support/chromium.ts';
import { cookieHeader, startServer } from '../support/server.ts';
import { buildProgram, jdbcUrl, runAndReport } from './java.ts';
import { CASES, DATABASES, figuresOf, PARAMETERS, TIME_ZONE, VALUES } from './support.ts';

const COUNT = 5_000;

test.each(CASES)('the console stops a JVM, and mends its run after kill -9: $name', async ({ version, database }) => {
  const { fresh, query } = DATABASES[database];
  const url = await fresh();
  const program = [...(await buildProgram(version, TIME_ZONE)), jdbcUrl(url)];
  await runAndReport(program, ['init']);
  const jobs = { load: { launch: [...program, 'pid', 'jvm.pid', 'then', 'run', 'load'], parameters: PARAMETERS } };
  const server = await startServer({ config: { spring: { java: { url, timeZone: TIME_ZONE, control: true, jobs } } } });
  onTestFinished(server.stop);
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.context().addCookies(server.cookies);
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const { operator, explorer } = createClient({
    url: server.url,
    source: 'java',
    headers: { cookie: cookieHeader(server.cookies) },
  });
  const committing = (id: number) =>
    expect.poll(async () => (await explorer.execution(id)).steps.at(-1)?.writeCount).toBeGreaterThan(20);

  const parameters = { ...VALUES, label: 'two words; $HOME', count: COUNT, pause: 50 };
  const first = await operator.launch('load', { parameters });
  await committing(first.id);
  expect((await explorer.execution(first.id)).steps[1].recordsPerSecond).toBeLessThanOrEqual(21);
  await expect(operator.launch('load', { parameters })).rejects.toMatchObject({ body: { code: 'already-running' } });
  await page.goto(`${server.url}/executions/${first.id}?source=java`);
  await click('Stop');
  expect(await operator.waitForEnd(first.id)).toMatchObject({ status: 'STOPPED', parameters });

  await click('Restart…');
  await click('Restart');
  const second = first.id + 1;
  await page.waitForURL(`**/executions/${second}?source=java`);
  await committing(second);
  process.kill(Number(readFileSync(join(server.folder, 'jvm.pid'), 'utf8')), 'SIGKILL');
  await expect(operator.restart(second)).rejects.toMatchObject({ body: { code: 'not-restartable' } });
  await page.reload();
  await click('More actions');
  await page.getByRole('menuitem', { name: 'Mark as failed…' }).click();
  await page.getByLabel('I have checked that its JVM is gone').check();
  await click('Mark as failed');
  expect(await operator.waitForEnd(second)).toMatchObject({
    status: 'FAILED',
    failure: { kind: 'died', step: 'copy' },
  });

  const third = await operator.restart(second, { parameters: { pause: 0 } });
  expect(await operator.waitForEnd(third.id)).toMatchObject({ status: 'COMPLETED', attempt: 3 });
  const wanted = Array.from({ length: COUNT }, (_, at) => at + 1).filter((n) => n % 10 !== 0 && n !== 13);
  expect((await query(url, 'SELECT n FROM copied ORDER BY n')).map(({ n }) => n)).toEqual(wanted);
  expect(await figuresOf(explorer)).toEqual(await runAndReport(program));
});
