import { once } from 'node:events';
import { createServer } from 'node:http';
import { batchyard as by, CHUNK, chunksOf, drain, newSession } from '../kit.mjs';

/** Gives the same sales on every page, under other ids at its ends, so that it costs next to nothing itself. */
async function start() {
  const [sales = []] = chunksOf(CHUNK);
  const rest = JSON.stringify(sales.slice(1)).slice(1);
  const server = createServer((request, reply) => {
    const query = new URL(request.url ?? '', 'http://localhost').searchParams;
    const next = Number(query.get('from')) + CHUNK;
    const page = `{"next":${next < Number(query.get('rows')) ? next : null},"data":[{"order_id":${next}},${rest}}`;
    request.resume().on('end', () => reply.end(request.method === 'GET' ? page : ''));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/sales`, stop: async () => server.close().closeAllConnections() };
}

/** @type {import('../kit.mjs').Case[]} */
export default [
  {
    name: 'httpReader',
    baseline: 'fetch',
    start,
    ours: ({ url, rows }) =>
      drain(by.httpReader({ url: `${url}?rows=${rows}`, records: 'data', paging: { cursor: 'from', from: 'next' } })),
    async bare({ url, rows }) {
      let count = 0;
      for (let from = 0; from !== null; ) {
        const page = await (await fetch(`${url}?rows=${rows}&from=${from}`)).json();
        [count, from] = [count + page.data.length, page.next];
      }
      return count;
    },
  },
  {
    name: 'httpWriter',
    baseline: 'fetch',
    start,
    async ours({ url, rows }) {
      const [writer, session] = [by.httpWriter({ url }), newSession()];
      await writer.open?.(undefined, session);
      for (const chunk of chunksOf(rows)) {
        await writer.write(chunk, { tx: undefined, keyOf: (at) => `${session.checkpointId}:${chunk[at]?.order_id}` });
      }
      return rows;
    },
    async bare({ url = '', rows }) {
      for (const chunk of chunksOf(rows))
        await (await fetch(url, { method: 'POST', body: JSON.stringify(chunk) })).text();
      return rows;
    },
  },
];
