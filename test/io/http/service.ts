import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A service on a free loopback port. `answer` gives `{ status?, headers?, body? }`, or nothing to stay silent. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (incoming, reply) => {
    const { method, headers, socket } = incoming;
    const query = Object.fromEntries(new URL(incoming.url, origin).searchParams);
    const request = { method, headers, query, socket, at: performance.now(), text: await text(incoming) };
    const given = await answer(request, requests.push(request));
    if (!given) return;
    const { status = 200, body = '' } = given;
    reply.writeHead(status, { 'content-type': 'application/json', ...given.headers });
    reply.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: `${origin}/things`, requests };
}
