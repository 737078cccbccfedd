import { createHmac } from 'node:crypto';
import { defineJob, z } from 'batchyard';
import { describe, expect, onTestFinished, test } from 'vitest';
import { failed } from '../../engine/define/flow-walk.ts';
import { endExecution } from '../../engine/repository/recording/endings.ts';
import { startSmtp, startWebhook } from '../support/receivers.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { eventually, gate, openSite } from './support.ts';

const secret = 'a secret of some length';

async function stopping<Server extends { stop(): void }>(starting: Promise<Server>): Promise<Server> {
  const server = await starting;
  onTestFinished(server.stop);
  return server;
}

/** `load` fails while `broken`, hangs on the key "slow", and reads `rows` records. */
async function open(kind = undefined) {
  const state = { broken: true, rows: 0, held: gate() };
  const load = defineJob({
    name: 'load',
    parameters: z.object({ key: z.string() }),
    steps: (step) => [
      step.tasklet('<!channel>', async ({ parameters, signal }) => {
        if (parameters.key.startsWith('slow')) await state.held.wait(signal);
        else if (state.broken) throw new Error('Private Ann is no number');
      }),
      step
        .chunk('rows')
        .read(() => Array.from({ length: state.rows }, (_, n) => n))
        .writeChunk(() => {}),
    ],
  });
  const site = await openSite([load], kind);
  return {
    ...site,
    state,
    /** Returns once the server watches, since what ended before its first start is history. */
    async serve(alerts = {}) {
      const server = site.start({ alerts: { groupSeconds: 0.01, ...alerts } });
      await eventually(async () => expect(await site.repository.db.endingCursor.count()).toBe(1));
      const listed = async () => (await server.alerts.list()).items.reverse();
      const raised = (...kinds: string[]) =>
        eventually(async () => {
          const alerts = await listed();
          expect(alerts.map((alert) => alert.kind)).toEqual(kinds);
          return alerts;
        });
      return { ...server, listed, raised };
    },
  };
}

describe.each(repositoryKinds)('on %s', (kind) => {
  test('a storm, even during downtime and with two servers, is one message to each receiver', async () => {
    const [hook, slack, smtp, other] = await Promise.all(
      [startWebhook(), startWebhook(), startSmtp(), startWebhook()].map(stopping),
    );
    const receivers = [
      { name: 'hook', type: 'webhook', url: hook.url, secret, withErrors: true },
      { name: 'slack', type: 'slack', url: slack.url },
      { name: 'mail', type: 'email', url: smtp.url, from: 'yard@example.com', to: ['ops@example.com'] },
      { name: 'other', type: 'slack', url: other.url, jobs: ['another'] },
    ];
    const site = await open(kind);
    await site.run('load', { key: 'before any server' });
    await (await site.serve()).stop();
    for (let key = 0; key < 22; key++) await site.run('load', { key: `${key}` });
    const [server] = await Promise.all([1, 2].map(() => site.serve({ receivers, groupSeconds: 2 })));
    await eventually(async () => {
      const states = (await server.listed()).flatMap(({ deliveries }) => deliveries.map(({ state }) => state));
      expect(states).toEqual(Array(66).fill('sent'));
    });
    expect([hook.calls.length, slack.calls.length, smtp.mails.length, other.calls.length]).toEqual([1, 1, 1, 0]);

    const [{ headers, body }] = hook.calls;
    const signature = createHmac('sha256', secret).update(
      `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`,
    );
    expect(headers['webhook-signature']).toBe(`v1,${signature.digest('base64')}`);
    expect(JSON.parse(body)).toMatchObject({ title: 'load: 22 failed', count: 22 });
    expect(JSON.parse(body).alerts[0]).toMatchObject({
      kind: 'failed',
      url: 'https://batch.example/executions/2',
      error: expect.stringContaining('Private'),
    });

    const { text } = JSON.parse(slack.calls[0].body);
    expect(text).toContain('failed in step "&lt;!channel&gt;". <https://batch.example/executions/2|Open>');
    expect(smtp.mails[0]).toMatchObject({
      subject: '[Batchyard] load: 22 failed',
      to: [{ address: 'ops@example.com' }],
    });
    expect(smtp.mails[0].text).toMatch(/https:\/\/batch.example\/executions\/2\n[\s\S]*And 2 more/);
    expect(text + smtp.mails[0].text).not.toContain('Private');
  });
});

test('a message is tried again as it was, also by the next server, and a silent receiver holds up nothing', async () => {
  const [hook, smtp, silent] = await Promise.all(
    [startWebhook(503, 302), startSmtp(1), startWebhook(0, 0)].map(stopping),
  );
  const receivers = [
    { name: 'silent', type: 'slack', url: silent.url },
    { name: 'hook', type: 'webhook', url: hook.url, secret },
    { name: 'mail', type: 'email', url: smtp.url, from: 'yard@example.com', to: ['ops@example.com'] },
  ];
  const site = await open();
  const first = await site.serve({ receivers });
  await site.run('load', { key: 'a' });
  await eventually(async () => {
    expect(silent.calls).toHaveLength(1);
    expect((await first.listed())[0].deliveries[0]).toMatchObject({
      state: 'pending',
      answer: '503 Service Unavailable: no ••••••',
    });
  });
  await first.stop();
  const second = await site.serve({ receivers });
  await eventually(async () => {
    expect((await second.listed())[0].deliveries).toMatchObject([
      { receiver: 'hook', state: 'sent', tries: 3 },
      { receiver: 'mail', state: 'sent' },
      { receiver: 'silent', state: 'pending' },
    ]);
  });
  expect(new Set(hook.calls.map(({ path, headers, body }) => path + headers['webhook-id'] + body)).size).toBe(1);
  site.state.broken = false;
  expect((await site.run('load', { key: 'b' })).status).toBe('COMPLETED');
});

test('a test shows the answer, whatever it is', async () => {
  const [hook, smtp, gone] = await Promise.all([startWebhook(), startSmtp(), startWebhook()].map(stopping));
  const untrusted = await stopping(startSmtp(0, true));
  gone.stop();
  const mail = { type: 'email', from: 'yard@example.com', to: ['ops@example.com'] };
  const receivers = [
    { name: 'hook', type: 'webhook', url: hook.url, secret },
    { name: 'gone', type: 'slack', url: gone.url },
    { name: 'mail', ...mail, url: smtp.url },
    { name: 'wrong', ...mail, url: smtp.url.replace('p%40ss', 'other') },
    { name: 'untrusted', ...mail, url: untrusted.url },
  ];
  const { alerts } = await (await open()).serve({ receivers });
  expect(await Promise.all(receivers.map(({ name }) => alerts.test(name)))).toMatchObject([
    { ok: true, answer: '200 OK: thanks' },
    { ok: false, answer: expect.stringContaining('ECONNREFUSED') },
    { ok: true, answer: expect.stringMatching(/^250/) },
    { ok: false, answer: expect.stringContaining('Wrong password') },
    { ok: false, answer: expect.stringContaining('certificate') },
  ]);
  expect(JSON.stringify(await alerts.receivers())).not.toMatch(/private|word|secret/);
});

test('runs that fail, recover, take too long, die, or read an unusual volume', async () => {
  const site = await open();
  const server = await site.serve({ tooLongSeconds: { load: 1 } });
  await site.run('load', { key: 'a' });
  site.state.broken = false;
  for (const key of 'bcdef') await site.run('load', { key });
  await site.run('load', { key: 'a' });
  site.state.rows = 5000;
  await site.run('load', { key: 'large' });
  const { id } = await site.operator.launch('load', { parameters: { key: 'slow' } });
  const told = async (kind: string) =>
    (await server.alerts.list({ kind })).items.map(({ message }) => message).reverse();
  await eventually(async () => expect(await told('too-long')).toContain(`Execution ${id} is still running after 1 s.`));
  await endExecution(site.repository, id, failed('Its host has died.', null, 'died'));
  await eventually(async () => expect(await told('died')).toEqual([expect.stringContaining('Its process died.')]));
  expect(await told('failed')).toHaveLength(1);
  expect(await told('recovered')).toEqual([
    expect.stringMatching(/^Execution 2 has completed, the first/),
    'Execution 7 has completed what execution 1 left.',
  ]);
  expect(await told('unusual')).toEqual([expect.stringContaining('Read 5,000 records, against the usual 0')]);
});

test('firings that are missed, or late', async () => {
  const site = await open();
  const request = { name: 'yearly', cron: '@yearly', missed: 'skip', parameters: { key: 'slow {{time}}' } } as const;
  const { id } = await site.schedules.add('load', request);
  await site.repository.db.schedule.updateMany({ data: { nextAt: new Date('2020-01-01') } });
  const server = await site.serve({ lateSeconds: 0.5 });
  const [missed] = await server.raised('never-started');
  expect(missed).toMatchObject({
    path: `/jobs/load/schedules/${id}`,
    message: expect.stringContaining('No server was up'),
  });

  await site.schedules.change('load', id, { ...request, cron: '* * * * * *' });
  await eventually(async () =>
    expect((await server.listed()).map(({ message }) => message)).toContainEqual(
      expect.stringContaining('has not started after'),
    ),
  );
});
