import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLEAN, JOBS, ONE_BAD, TWO_BAD } from '../server/fixtures.ts';
import { startCli } from '../support/cli.ts';
import { freshRepositoryUrl, repositoryKinds, scratchFolder } from '../support/repositories.ts';

function project(env: Record<string, string | undefined> = { BATCHYARD_JOBS: JOBS }) {
  const folder = scratchFolder();
  function start(...args: string[]) {
    const cli = startCli(folder, args, env);
    onTestFinished(() => void cli.child.kill('SIGKILL'));
    return cli;
  }
  return {
    folder,
    start,
    run: (...args: string[]) => start(...args).ended,
    json: async (...args: string[]) => JSON.parse((await start(...args, '--json').ended).stdout),
    write: (name: string, text = '') => writeFileSync(join(folder, name), text),
  };
}

test.each(repositoryKinds)(
  'of three processes that launch one instance on a new %s repository, one runs',
  async (kind) => {
    const { start, run, write } = project({
      BATCHYARD_JOBS: JOBS,
      BATCHYARD_DATABASE_URL: await freshRepositoryUrl(kind),
    });
    let refused = 0;
    const codes = await Promise.all(
      Array.from({ length: 3 }, async () => {
        const { code } = await start('run', 'slow', 'key=go').ended;
        if (++refused === 2) write('go');
        return code;
      }),
    );
    expect(codes.sort()).toEqual([0, 5, 5]);
    expect(await run('run', 'slow', 'key=go')).toMatchObject({ code: 4, stderr: expect.stringContaining('--next') });
  },
);

test('--json is alone on stdout, the log is on stderr, and --next runs again', async () => {
  const { run, json } = project();
  const { code, stdout, stderr } = await run('run', 'empty', 'key=a=b', 'count=3', '--json');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    { status: 'COMPLETED', parameters: { key: 'a=b', count: 3 }, startedBy: { via: 'cli' } },
  ]);
  expect(stderr).toContain('Hello, a=b');
  expect(await json('run', 'empty', '--next')).toMatchObject({ id: 2, instanceId: 2, parameters: { count: 3 } });
  expect(await json('executions', '--status', 'completed', '--limit', '1')).toMatchObject({
    items: [{ id: 2 }],
    next: expect.any(String),
  });
  expect((await json('audit')).items).toMatchObject([
    { action: 'launch', executionId: 2, actor: { via: 'cli' } },
    { executionId: 1 },
  ]);
});

test('a failure names the step, the record, the cause and the way on', async () => {
  const { run, write, folder } = project();
  write('in.csv', TWO_BAD.replace('Cy', '\x1b[2JCy'));
  const { code, stdout, stderr } = await run('run', 'copy', 'key=k', 'input=in.csv', 'output=out.csv');
  expect(code).toBe(1);
  for (const part of [
    /Failed in +copy, while processing/,
    /Raised at +\S+\.ts:\d+$/m,
    /record 3 .*line 4/,
    /Private Cy,young/,
    /Cy has no age/,
    /batchyard restart 1 --skip-failed-record/,
  ]) {
    expect(stdout).toMatch(part);
  }
  expect(stdout + stderr).not.toContain('\x1b');
  expect((await run('restart', '1', '--plan')).stdout).toMatch(/copy +resumes .* 1 written/);

  expect((await run('restart', '1', '--skip-failed-record')).code).toBe(0);
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toBe('name,age\nPrivate Ann,30\nPrivate Di,22\n');
});

test('skipped records are listed, corrected and replayed', async () => {
  const { run, json, write } = project();
  write('in.csv', ONE_BAD);
  await run('run', 'copy', 'key=k', 'input=in.csv', 'output=out.csv');
  expect((await run('skipped', '1', '--csv')).stdout).toMatch(/^\uFEFFid,step,.*\n1,copy,process,.*'=HYPERLINK/);
  expect((await run('correct', '1', '1', '{"name":"Cy","age":"5"}')).code).toBe(0);
  expect(await json('replay', '1', '1')).toMatchObject({
    status: 'COMPLETED',
    replayOfId: 1,
    steps: [{ writeCount: 1 }],
  });
  expect((await run('logs', '1', '--search', 'at ANN')).stdout).toMatch(/^\S+ info +Looking at Ann\n$/);
});

test('a preview writes nothing', async () => {
  const { run, write, folder } = project();
  write('in.csv', CLEAN);
  expect((await run('preview', 'copy', 'key=k', 'input=in.csv', 'output=out.csv')).stdout).toMatch(
    /Writes +\{"name":"Bo","age":"41"\}/,
  );
  expect(existsSync(join(folder, 'out.csv'))).toBe(false);
});

describe('stopping', () => {
  test('Ctrl-C stops at the next commit, as does `stop` from elsewhere, and `run` resumes', async () => {
    const { start, run, json, write } = project();
    const first = start('run', 'slow', 'key=go');
    await first.printed(/Waiting/);
    first.child.kill('SIGINT');
    expect(await first.ended).toMatchObject({ code: 3, stdout: expect.stringContaining('batchyard restart 1') });

    const second = start('restart', '1');
    await second.printed(/as execution 2/);
    expect(await run('stop', '2', '--wait')).toMatchObject({ code: 0, stdout: 'Execution 2 is STOPPED.\n' });
    expect((await second.ended).code).toBe(3);

    write('go');
    expect(await json('run', 'slow', 'key=go')).toMatchObject({ status: 'COMPLETED', attempt: 3, instanceId: 1 });
  });

  test('a second Ctrl-C ends a job that never commits', async () => {
    const { start, json, folder } = project();
    const cli = start('run', 'unruly', 'how=loop');
    await expect.poll(() => existsSync(join(folder, 'looping')), { timeout: 30_000 }).toBe(true);
    const pressing = setInterval(() => cli.child.kill('SIGINT'), 400);
    await cli.printed(/Stopping at once/).finally(() => clearInterval(pressing));
    expect((await cli.ended).code).toBe(3);
    expect(await json('abandon', '1')).toMatchObject({ status: 'ABANDONED' });
  });
});

test.each([
  [['run', 'emptx'], /Did you mean "empty"/],
  [['run', 'empty', 'count=many'], /count/],
  [['run', 'empty', 'key'], /name=value/],
  [['run', 'empty', 'key=1', 'key=2'], /twice/],
  [['run', 'copy', 'key=k', 'input=gone.csv', 'output=o.csv'], /gone\.csv/],
  [['run', 'empty', '--detach'], /needs --url/],
  [['show', '7'], /7/],
  [['show', 'x'], /whole number/],
  [['executions', '--from', '2026-02-30'], /date/],
  [['stop'], /--all/],
  [['rnu'], /Did you mean run/],
])('%j is refused with its cause', async (args, cause) => {
  const { code, stdout, stderr } = await project().run(...args, '--json');
  expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
  expect(JSON.parse(stdout).error.message).toMatch(cause);
});

describe('settings', () => {
  test('a variable wins over .env, and .env over the config file; jobs see .env', async () => {
    const { run, write, folder } = project({ BATCHYARD_DATA: 'from-variable' });
    mkdirSync(join(folder, 'mine'));
    write(
      'mine/tell.ts',
      "import { defineJob } from 'batchyard';\nexport default defineJob({ name: 'tell', steps: (step) => [step.tasklet('t', () => console.log(process.env.GREETING))] });",
    );
    write('.env', 'GREETING="good day"\nBATCHYARD_DATA=from-dotenv\nBATCHYARD_DATABASE_URL=sqlite:dotenv.db');
    write(
      'batchyard.config.ts',
      "import { defineConfig } from 'batchyard';\nexport default defineConfig({ jobs: 'mine', databaseUrl: 'sqlite:config.db' });",
    );
    expect(await run('run', 'tell')).toMatchObject({ code: 0, stderr: expect.stringContaining('good day') });
    expect(['from-dotenv', 'config.db', 'dotenv.db'].filter((name) => existsSync(join(folder, name)))).toEqual([
      'dotenv.db',
    ]);
  });

  test.each([
    ['export default { prot: 1 };', /no setting "prot". Did you mean "port"/],
    ["export default { publicUrl: 'batch.example' };", /publicUrl in batchyard.config.ts: must be an http/],
    ['export default {', /batchyard.config.ts does not load/],
    ['export const port = 1;', /default export/],
  ])('the config %j is refused', async (text, cause) => {
    const { run, write } = project();
    write('batchyard.config.ts', text);
    expect(await run('jobs')).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
  });
});
