import { gzipSync } from 'node:zlib';
import { FatalError, httpReader, z } from 'batchyard';
import { checkReader } from 'batchyard/testing';
import { expect, test } from 'vitest';
import { expectCompleted, failureOf, jobOf, range, readAll, rowsWith, sessionFor } from '../sql/targets.ts';
import { serve } from './service.ts';

const ALL = rowsWith(...range(1, 10));

/** Pages of four, which can be followed in every way. */
function pageOf({ query }, all = ALL) {
  const from = query.page ? 4 * (query.page - 1) : Number(query.from ?? 0);
  const next = from + 4 < all.length ? String(from + 4) : null;
  const url = next && `?${new URLSearchParams({ ...query, from: next })}`;
  const link = `</things>; rel="first"${url ? `, <${url}>; title="a, b"; rel="last next"` : ''}`;
  return { headers: { link }, body: { data: all.slice(from, from + 4), meta: { next }, '@odata.nextLink': url } };
}

async function drain(options) {
  const reader = httpReader({ paging: 'link', records: 'data', ...options });
  const items = [];
  reader.open(undefined, sessionFor());
  for (let batch = await reader.read(3); batch; batch = await reader.read(3)) items.push(...batch.items);
  return items;
}

test('keeps the contract, with records that its schema refuses', async () => {
  const { url } = await serve((request) => pageOf(request));
  const schema = z.object({ id: z.int().refine((id) => id % 4 !== 0) });
  const reader = () => httpReader({ url, records: 'data', paging: { cursor: 'from', from: 'meta.next' }, schema });
  await checkReader({ reader, items: ALL.filter(({ id }) => id % 4 !== 0) });
});

test('every kind of paging gives every record', async () => {
  const { url } = await serve((request) => pageOf(request));
  const after = ({ records }) => (records.length === 4 ? { from: records.at(-1).id } : null);
  for (const paging of ['link', { offset: 'from' }, { urlFrom: '@odata.nextLink' }, after]) {
    expect(await drain({ url, paging })).toEqual(ALL);
  }
  expect(await drain({ url: `${url}?page=1`, paging: { page: 'page' } })).toEqual(ALL);
  expect(await drain({ url, paging: 'none' })).toEqual(ALL.slice(0, 4));
});

test('options that would miss or repeat records are refused', async () => {
  const { url } = await serve((request) => pageOf(request));
  await expect(drain({ url, paging: undefined })).rejects.toThrow('Say how the service pages');
  await expect(drain({ url, paging: { page: 'page' } })).rejects.toThrow('?page=1');
  await expect(drain({ url, records: undefined })).rejects.toThrow("Set `records` to 'data'");
  await expect(drain({ url, paging: { cursor: 'from', from: 'next' } })).rejects.toThrow('has "meta.next"');
  await expect(drain({ url, paging: { offset: 'skip' } })).rejects.toThrow('circle');
  await expect(drain({ url, paging: ({ records }) => ({ from: records[0].id === 2 ? 5 : 1 }) })).rejects.toThrow(
    'circle',
  );
});

test('an empty page in the middle is passed, and big integers keep their digits', async () => {
  const pages = ['{"data":[],"next":"?"}', '{"data":[{"id":9007199254740993}],"next":null}'];
  const { url } = await serve((_, count) => ({ body: pages[count - 1].replace('?', '?n=2') }));
  expect(await drain({ url, paging: { urlFrom: 'next' } })).toEqual([{ id: 9007199254740993n }]);
});

test('a time-out, a dropped connection and a 503 are retried, and Retry-After is kept to', async () => {
  const faults = [
    () => undefined,
    ({ socket }) => void socket.destroy(),
    () => ({ status: 503 }),
    () => ({ status: 429, headers: { 'retry-after': '0.3' } }),
  ];
  const { url, requests } = await serve((request, count) => (faults[count - 1] ?? pageOf)(request));
  const reader = () => httpReader({ url, paging: 'link', records: 'data', timeoutSeconds: 1 });
  expect(expectCompleted(await readAll(reader, { retry: { delaySeconds: 0 } })).items).toEqual(ALL);
  expect(requests[4].at - requests[3].at).toBeGreaterThanOrEqual(300);
});

test('readers of one server share its rate limit', async () => {
  const { url, requests } = await serve((request) => pageOf(request));
  const startedAt = performance.now();
  await Promise.all([drain({ url, requestsPerSecond: 20 }), drain({ url, requestsPerSecond: 20 })]);
  expect(requests[5].at - startedAt).toBeGreaterThanOrEqual(250);
});

test('a restart finds its place on a page that has shifted, and refuses one on which it is gone', async () => {
  let [all, bad] = [ALL, 7];
  const { url } = await serve((request) => pageOf(request, all));
  const seen = [];
  const { run } = await jobOf((step) => [
    step
      .chunk('read', { size: 2 })
      .read(() => httpReader({ url, records: 'data', paging: { offset: 'from' } }))
      .writeChunk((rows) => {
        if (rows[0].id === bad) throw new FatalError('Not yet.');
        seen.push(...rows);
      }),
  ]);
  await run();
  [all, bad] = [ALL.slice(3), 0];
  expect((await run()).failure.message).toContain('no longer on page 2');
  all = [{ id: -1 }, ...ALL];
  expectCompleted(await run());
  expect(seen).toEqual(ALL);
});

test('a skipped record is stored as it was sent, with its page', async () => {
  const { url } = await serve((request) => pageOf(request));
  const { run } = await jobOf((step) => [
    step
      .chunk('read', { skip: { limit: 1 } })
      .read(() => httpReader({ url, records: 'data', paging: 'link' }))
      .process((row) => (row.id++ === 6 ? Promise.reject(new Error('No.')) : row))
      .writeChunk(() => {}),
  ]);
  expect((await run()).skipped).toMatchObject([{ source: url, key: 'page 2, record 2', content: '{"id":6}' }]);
});

test('credentials reach no checkpoint, no message and no other server', async () => {
  const other = await serve(() => ({ body: { data: [] } }));
  let answer = pageOf;
  const { url, requests } = await serve((request) => answer(request));
  const options = { url: `${url}?key=key-of-the-job`, headers: () => ({ authorization: 'Bearer token-of-the-job' }) };
  const reader = httpReader({ ...options, paging: 'link', records: 'data' });
  reader.open(undefined, sessionFor());
  await reader.read(4);
  const { position } = await reader.read(1);
  expect(JSON.stringify(position)).not.toContain('of-the-job');

  answer = ({ query, headers }) => ({ status: 401, body: `Bad ${query.key} or ${headers.authorization}` });
  expect((await failureOf(drain(options))).message).toBe(`GET ${url} answered 401: Bad *** or Bearer ***`);
  answer = () => ({ status: 302, headers: { location: other.url } });
  await expect(drain(options)).rejects.toThrow(`redirects to ${other.url}`);
  answer = () => ({ headers: { link: `<${other.url}>; rel=next` }, body: { data: ALL } });
  await expect(drain(options)).rejects.toThrow(`leads to ${other.origin}`);
  expect(other.requests).toEqual([]);
  expect((await failureOf(drain({ url, headers: { key: 'token\nof-the-job' } }))).message).not.toContain('of-the-job');

  answer = pageOf;
  await drain({ url: url.replace('//', '//me:p%40ss@') });
  expect(requests.at(-1).headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
});

test('a reply that is too large, too deep, not JSON or not in its encoding is refused', async () => {
  let reply = {};
  const { url } = await serve(() => reply);
  reply = { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(1 << 21, ' ')) };
  await expect(drain({ url, maxReplyBytes: 1 << 20 })).rejects.toThrow('larger than 1,048,576 bytes');
  reply = { body: '['.repeat(300) + ']'.repeat(300) };
  await expect(drain({ url })).rejects.toThrow('nested more than 200 deep');
  reply = { body: '<h1>Sign in</h1>' };
  await expect(drain({ url })).rejects.toThrow(/Page 1 is not valid JSON.*Sign in/);
  reply = { body: Buffer.from('{"data":["ü"]}', 'latin1') };
  await expect(drain({ url })).rejects.toThrow('not valid for encoding utf-8');
  reply.headers = { 'content-type': 'application/json; charset=ISO-8859-1' };
  expect(await drain({ url })).toEqual(['ü']);
});
