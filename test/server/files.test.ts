import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { beforeAll, describe, expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { cookieHeader } from '../support/server.ts';
import { api, CLEAN, JOBS, outputPath, refusal, runCopy, sharedServer, TWO_BAD, upload } from './fixtures.ts';

const LIMIT = 100_000;
const server = sharedServer({ config: { maxUploadBytes: LIMIT, inputFolders: ['inbox'], outputFolders: ['outbox'] } });
const at = (path: string) => join(server.folder, path);

beforeAll(() => {
  for (const folder of ['inbox', 'inbox-2', 'outbox', 'closed']) mkdirSync(at(folder));
  for (const file of ['inbox/a.csv', 'inbox/a,b.csv', 'inbox-2/a.csv', 'closed/a.csv']) writeFileSync(at(file), CLEAN);
  symlinkSync(at('closed/a.csv'), at('inbox/link.csv'));
  symlinkSync(at('closed'), at('outbox/door'));
  symlinkSync(at('closed/not-yet.csv'), at('outbox/dangling.csv'));
  symlinkSync(at('inbox/a.csv'), at('inbox/fine.csv'));
});

describe('uploads', () => {
  test('keep any name through a download', async () => {
    const name = "résumé 100% #1; it's.csv";
    await upload(server.client, name, CLEAN);
    const reply = await fetch(server.client.urls.downloadUpload(name), {
      headers: { cookie: cookieHeader(server.cookies) },
    });
    expect(reply.headers.get('content-disposition')).toMatch(/^attachment; filename=/);
    expect(await reply.text()).toBe(CLEAN);
    await server.client.uploads.delete(name);
    await expect(server.client.uploads.get(name)).rejects.toMatchObject(refusal('not-found'));
  });

  test('cannot leave their folder', async () => {
    await expect(upload(server.client, '../escaped.csv', CLEAN)).rejects.toMatchObject(refusal('invalid-request'));
    expect((await api(server, '/uploads/..%2Fsecret/content')).status).toBe(404);
  });

  test('that are too large are refused before any byte is sent', async () => {
    const headers = { cookie: cookieHeader(server.cookies), 'content-length': LIMIT + 1 };
    const sending = request(server.client.urls.saveUpload('large.csv'), { method: 'POST', headers }).on(
      'error',
      () => {},
    );
    sending.flushHeaders();
    const [reply] = await once(sending, 'response');
    sending.destroy();
    expect(reply.statusCode).toBe(413);
  });

  test('of unstated length are cut off at the limit, and leave nothing', async () => {
    const save = (bytes: number) => server.client.uploads.save('stream.bin', Readable.from([Buffer.alloc(bytes)]));
    await expect(save(LIMIT + 1)).rejects.toMatchObject(refusal('too-large'));
    expect(readdirSync(at('.batchyard/uploads/.parts'))).toEqual([]);
    expect(await save(LIMIT)).toMatchObject({ name: 'stream.bin', bytes: LIMIT });
  });
});

describe('a file parameter from the web', () => {
  const good = { key: 'k', input: 'inbox/a.csv', output: 'outbox/new/a.csv' };

  test.each([{}, { input: 'inbox/fine.csv' }, { input: 'inbox/a,b.csv' }, { more: 'inbox/a.csv,inbox/fine.csv' }])(
    'may be %o',
    async (values) => {
      expect(await server.client.operator.planLaunch('copy', { parameters: { ...good, ...values } })).toMatchObject({
        outcome: 'start',
      });
    },
  );

  test.each([
    ['input', 'closed/a.csv'],
    ['input', 'closed/missing.csv'],
    ['input', 'inbox-2/a.csv'],
    ['input', 'inbox/../closed/a.csv'],
    ['input', 'inbox/link.csv'],
    ['input', 'outbox/door/a.csv'],
    ['input', '.batchyard/secret'],
    ['output', 'inbox/a.csv'],
    ['output', '.batchyard/uploads/new.csv'],
    ['output', 'outbox/door/new.csv'],
    ['output', 'outbox/dangling.csv'],
    ['more', ['inbox/a.csv', 'closed/a.csv']],
    ['more', 'inbox/a.csv,closed/a.csv'],
    ['more', '["closed/a.csv"]'],
  ])('%s may not be %j, in a launch, a plan or a preview', async (name, value) => {
    const { operator } = server.client;
    const refused = refusal('invalid-parameters', { fields: { [name]: expect.stringContaining('it must lie in') } });
    for (const act of [operator.launch, operator.planLaunch, operator.preview]) {
      await expect(act('copy', { parameters: { ...good, [name]: value } })).rejects.toMatchObject(refused);
    }
  });

  test('is checked in a restart and a start over too', async () => {
    const { operator } = server.client;
    const { id } = await runCopy(server, 'again', TWO_BAD);
    for (const act of [operator.restart, operator.startOver]) {
      await expect(act(id, { parameters: { input: 'inbox/link.csv' } })).rejects.toMatchObject(
        refusal('invalid-parameters'),
      );
    }
  });
});

describe('a file that a step wrote', () => {
  test('outside the allowed folders cannot be downloaded', async () => {
    const args = ['run', 'copy', 'key=local', 'input=closed/a.csv', 'output=closed/out.csv', '--json'];
    const { id, steps } = JSON.parse((await runCli(server.folder, args, { BATCHYARD_JOBS: JOBS })).stdout);
    expect((await api(server, `/executions/${id}/steps/${steps[0].id}/files/0`)).status).toBe(403);
  });

  test('cannot be swapped for a link', async () => {
    const { id, steps } = await runCopy(server, 'swapped', CLEAN);
    const status = async () => (await api(server, `/executions/${id}/steps/${steps[0].id}/files/0`)).status;
    rmSync(outputPath(server, 'swapped.csv'));
    expect(await status()).toBe(404);
    symlinkSync(at('closed/a.csv'), outputPath(server, 'swapped.csv'));
    expect(await status()).toBe(403);
  });
});
