import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** An HTTP server on loopback. It gives `statuses` one by one and then 200; for 0 it never answers. */
export async function startWebhook(...statuses: number[]) {
  const calls: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    calls.push({ path: request.url ?? '', headers: request.headers, body: await text(request) });
    const status = statuses.shift() ?? 200;
    if (status) response.writeHead(status, { location: '/moved' }).end(status === 200 ? 'thanks' : `no ${request.url}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hooks/T0/private`;
  return { url, calls, stop: () => void server.close().closeAllConnections() };
}

/** An SMTP server on loopback, which wants the password `p@ss word` and puts off the first `refusals` messages. */
export async function startSmtp(refusals = 0, secure = false) {
  const mails: Email[] = [];
  const server = new SMTPServer({
    secure,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _, done) =>
      password === 'p@ss word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    async onData(stream, _, done) {
      const mail = await PostalMime.parse(await text(stream));
      if (refusals-- > 0) return done(Object.assign(new Error('Try later'), { responseCode: 451 }));
      mails.push(mail);
      done();
    },
  }).on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `${secure ? 'smtps' : 'smtp'}://robot:p%40ss%20word@127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  return { url, mails, stop: () => void server.close() };
}
