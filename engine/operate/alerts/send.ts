import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { passwordsIn, Redactor } from '../../define/secrets.ts';
import type { Answer } from '../../views/alert.ts';
import type { ReceiverConfig } from '../../views/alert-config.ts';
import { asPlainText, asSlackBody, type Message } from './message.ts';

export const ANSWER_SECONDS = 15;
const MAX_ANSWER = 300;

type Reply = Omit<Answer, 'at'>;

/** The headers of the Standard Webhooks specification, so that its libraries can verify them. */
function signed(id: string, body: string, secret: string): Record<string, string> {
  const key = secret.startsWith('whsec_') ? Buffer.from(secret.slice('whsec_'.length), 'base64') : secret;
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}

async function post(
  { type, url, secret }: Exclude<ReceiverConfig, { type: 'email' }>,
  message: Message,
  signal: AbortSignal,
): Promise<Reply> {
  const body = JSON.stringify(type === 'slack' ? asSlackBody(message) : message);
  const headers = { 'content-type': 'application/json', ...(secret && signed(message.id, body, secret)) };
  const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
  const reader = response.body?.getReader();
  const start = await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => {});
  const text = new TextDecoder().decode(start?.value).trim();
  return { ok: response.ok, answer: `${response.status} ${response.statusText}${text && `: ${text}`}` };
}

async function mail(
  { url, from, to }: ReceiverConfig & { type: 'email' },
  message: Message,
  signal: AbortSignal,
): Promise<Reply> {
  const { createTransport } = await import('nodemailer');
  const { protocol, hostname, port, username, password } = new URL(url);
  const secure = protocol === 'smtps:';
  const place = { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) || (secure ? 465 : 587) };
  // Our own socket, since nothing else can cut off a server that never answers.
  const connection = createConnection({ ...place, signal }).on('error', () => {});
  try {
    await once(connection, 'connect');
    const transport = createTransport({
      ...place,
      connection,
      secure,
      // A password never crosses the network in the clear.
      requireTLS: password !== '' && !/^(127\.|::1$)/.test(connection.remoteAddress ?? ''),
      ...(username && { auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) } }),
    });
    const { response, rejected } = await transport.sendMail({
      from,
      to,
      subject: `[Batchyard] ${message.title}`,
      text: asPlainText(message),
      messageId: `<${message.id}@batchyard>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
    return {
      ok: true,
      answer: rejected.length > 0 ? `${response}, but it refused ${rejected.join(', ')}` : `${response}`,
    };
  } finally {
    connection.destroy();
  }
}

/** Never rejects, and never takes longer than `ANSWER_SECONDS`. */
export async function send(receiver: ReceiverConfig, message: Message, stop?: AbortSignal): Promise<Answer> {
  const enough = new AbortController();
  const timer = setTimeout(() => enough.abort(`No answer came in ${ANSWER_SECONDS} s.`), ANSWER_SECONDS * 1000);
  const giveUp = (): void => enough.abort('The server shut down before the answer came.');
  stop?.addEventListener('abort', giveUp);
  const { signal } = enough;
  const { ok, answer } = await (receiver.type === 'email'
    ? mail(receiver, message, signal)
    : post(receiver, message, signal)
  ).catch((error: Error): Reply => {
    const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
    return { ok: false, answer: signal.aborted ? signal.reason : message || String(code) };
  });
  clearTimeout(timer);
  stop?.removeEventListener('abort', giveUp);
  // An error page often repeats the path, which for Slack is the secret.
  const redactor = new Redactor().add([new URL(receiver.url).pathname, ...passwordsIn({ url: receiver.url })]);
  return { ok, answer: redactor.text(answer).slice(0, MAX_ANSWER), at: new Date().toISOString() };
}
