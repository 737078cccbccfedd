import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, type TestContext, test } from 'vitest';
import { createClient } from '../../engine/client/index.ts';
import { attachSpring } from '../../engine/spring/source.ts';
import { SpringSourceConfig } from '../../engine/views/spring-config.ts';
import { findChromium } from '../support/chromium.ts';
import { makeFolder, removeFolder } from '../support/folders.ts';
import { cookieHeader, startServer } from '../support/server.ts';
import { buildProgram, jdbcUrl, runAndReport } from './java.ts';
import { CASES, DATABASES, figuresOf, PARAMETERS, TIME_ZONE, VALUES } from './support.ts';

const COUNT = 2_000;

async function directly(config: object, folder: string, { onTestFinished }: TestContext) {
  const source = attachSpring('java', SpringSourceConfig.parse(config), folder);
  onTestFinished(source.close);
  const { operator, explorer } = source;
  return {
    operator,
    explorer,
    stop: operator.stop,
    restart: operator.restart,
    async markFailed(id: number) {
      await source.markFailed(id, { lastSignOfLife: (await explorer.execution(id)).lastSignOfLife });
    },
  };
}

async function inTheConsole(config: object, _folder: string, { onTestFinished }: TestContext) {
  const { url, cookies, stop } = await startServer({ config: { spring: { java: config } } });
  onTestFinished(stop);
  const browser = await (await import('@playwright/test')).chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.context().addCookies(cookies);
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    ...createClient({ url, source: 'java', headers: { cookie: cookieHeader(cookies) } }),
    async stop(id: number) {
      await page.goto(`${url}/executions/${id}?source=java`);
      await click('Stop');
    },
    async restart(id: number) {
      await click('Restart…');
      await click('Restart');
      await page.waitForURL(`**/executions/${id + 1}?source=java`);
    },
    async markFailed() {
      await page.reload();
      await click('More actions');
      await page.getByRole('menuitem', { name: 'Mark as failed…' }).click();
      await page.getByLabel('I have checked that its JVM is gone').check();
      await click('Mark as failed');
    },
  };
}

const TRIALS = [
  ...CASES.map((each) => ({ ...each, how: 'directly', open: directly })),
  { ...CASES[0], how: 'in the console', open: inTheConsole },
];

// One at a time, since the trials of a version share its folder.
beforeAll(async () => {
  for (const { version } of CASES) await buildProgram(version, TIME_ZONE);
});

test.concurrent.for(TRIALS)('a JVM is stopped, killed and restarted: $name, $how', async (trial, context) => {
  const { expect, onTestFinished } = context;
  const { fresh, query } = DATABASES[trial.database];
  const url = await fresh();
  const folder = makeFolder('spring');
  onTestFinished(() => removeFolder(folder));
  const program = [...(await buildProgram(trial.version, TIME_ZONE)), jdbcUrl(url)];
  await runAndReport(program, ['init']);
  const pidFile = join(folder, 'pid');
  const jobs = { load: { launch: [...program, 'pid', pidFile, 'then', 'run', 'load'], parameters: PARAMETERS } };
  const hands = await trial.open({ url, timeZone: TIME_ZONE, control: true, jobs }, folder, context);
  const { operator, explorer } = hands;
  const committing = (id: number) =>
    expect.poll(async () => (await explorer.execution(id)).steps.at(-1)?.writeCount).toBeGreaterThan(20);

  const parameters = { ...VALUES, label: 'two words; $HOME', count: COUNT, pause: 100 };
  const first = await operator.launch('load', { parameters });
  await committing(first.id);
  expect((await explorer.execution(first.id)).steps[1].recordsPerSecond).toBeLessThanOrEqual(11);
  await expect(operator.launch('load', { parameters })).rejects.toMatchObject({ body: { code: 'already-running' } });
  await hands.stop(first.id);
  expect(await operator.waitForEnd(first.id)).toMatchObject({ status: 'STOPPED', parameters });

  await hands.restart(first.id);
  const second = first.id + 1;
  await committing(second);
  process.kill(Number(readFileSync(pidFile, 'utf8')), 'SIGKILL');
  await expect(operator.restart(second)).rejects.toMatchObject({ body: { code: 'not-restartable' } });
  await hands.markFailed(second);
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

test.concurrent("a restart command that takes the execution's id resumes a stopped job", async (context) => {
  const { expect, onTestFinished } = context;
  const url = await DATABASES.postgres.fresh();
  const folder = makeFolder('spring');
  onTestFinished(() => removeFolder(folder));
  const program = [...(await buildProgram(5, TIME_ZONE)), jdbcUrl(url)];
  await runAndReport(program, ['init']);
  const load = {
    launch: [...program, 'run', 'load'],
    restart: [...program, 'restart', '{id}'],
    parameters: PARAMETERS,
  };
  const { operator } = await directly({ url, timeZone: TIME_ZONE, control: true, jobs: { load } }, folder, context);

  const { id } = await operator.launch('load', { parameters: { ...VALUES, label: 'by id', count: 100, pause: 100 } });
  await operator.stop(id);
  expect((await operator.waitForEnd(id)).status).toBe('STOPPED');
  await expect(operator.restart(id, { parameters: { pause: 0 } })).rejects.toThrow("takes only the execution's id");
  expect(await operator.waitForEnd((await operator.restart(id)).id)).toMatchObject({ status: 'COMPLETED', attempt: 2 });
  expect(await DATABASES.postgres.query(url, 'SELECT n FROM copied')).toHaveLength(89);
});
