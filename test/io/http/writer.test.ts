import { httpWriter } from 'batchyard';
import { checkWriter } from 'batchyard/testing';
import { expect, test } from 'vitest';
import { expectCompleted, jobOf, range, rowsWith } from '../sql/targets.ts';
import { serve } from './service.ts';

const ALL = rowsWith(...range(1, 8));

/** Takes the records of each idempotency key once. `fault` may answer in its place, or call `take` and then fail. */
async function serveStore(fault = (_request, take) => take()) {
  const taken = new Map();
  const service = await serve((request, count) => {
    const take = () => {
      const key = request.headers['idempotency-key'];
      if (!taken.has(key)) taken.set(key, JSON.parse(request.text));
      return { status: 201 };
    };
    return fault(request, take, count);
  });
  return { ...service, contents: () => [...taken.values()].flat() };
}

async function sender(writer, options = {}, items = ALL) {
  const { run } = await jobOf((step) => [
    step
      .chunk('send', { size: 4, retry: { delaySeconds: 0 }, ...options })
      .read(() => items)
      .write(() => httpWriter(writer)),
  ]);
  return run;
}

test('keeps the contract', async () => {
  const target = async () => {
    const { url, contents } = await serveStore();
    return { writer: () => httpWriter({ url }), contents };
  };
  await checkWriter({ items: ALL, target, contents: ALL });
});

test('a request whose answer is lost comes again under the same key, on a retry and on a restart', async () => {
  const faults = [({ socket }) => void socket.destroy(), () => ({ status: 409 }), () => ({ status: 401 })];
  const { url, contents, requests } = await serveStore((request, take, count) => {
    const taken = take();
    return faults[count - 2] ? faults[count - 2](request) : taken;
  });
  const run = await sender({ url });
  const failed = await run();
  expect(failed.failure.message).toContain(`POST ${url} answered 401`);
  expect(failed.steps[0].guarantee).toBe('at-least-once');
  expectCompleted(await run());
  expect(requests).toHaveLength(5);
  expect(contents()).toEqual(ALL);
});

test('a refused request is halved until the bad record is found, but only if the step can skip', async () => {
  const refuse = (request, take) => (request.text.includes(':6}') ? { status: 422, body: 'No sixes' } : take());
  const lenient = await serveStore(refuse);
  const { skipped } = expectCompleted(await (await sender({ url: lenient.url }, { skip: { limit: 1 } }))());
  expect(skipped).toMatchObject([{ phase: 'write', content: '{"id":6}' }]);
  expect(lenient.contents()).toEqual(ALL.filter(({ id }) => id !== 6));

  const strict = await serveStore(refuse);
  expect((await (await sender({ url: strict.url }))()).failure.message).toContain('answered 422: No sixes');
  expect(strict.contents()).toEqual(ALL.slice(0, 4));
});

test("a body of the job's own has each item's key, and bigints keep their digits", async () => {
  const { url, requests } = await serve(() => ({ status: 204 }));
  const body = (items, { keyOf }) => ({ rows: items.map((item, index) => ({ ...item, key: keyOf(index) })) });
  expectCompleted(await (await sender({ url, body, method: 'PUT' }, {}, [{ id: 2n ** 63n }]))());
  expect(requests).toMatchObject([{ method: 'PUT', headers: { 'content-type': 'application/json' } }]);
  expect(requests[0].text).toMatch(/^{"rows":\[{"id":9223372036854775808,"key":"[\w-]{36}:\d"}]}$/);
});

test('a redirect, a partial success and a failed check are never taken for delivery, nor skipped', async () => {
  let reply = {};
  const { url, requests } = await serve(() => reply);
  const run = await sender({ url }, { skip: { limit: 9 } });
  reply = { status: 301, headers: { location: '/elsewhere' } };
  expect((await run()).failure.message).toContain('redirects to /elsewhere');
  reply = { status: 207 };
  expect((await run()).failure.message).toContain('Give the writer a `check`');
  reply = { body: { errors: true } };
  const checked = await sender({ url, check: ({ body }) => !body.errors }, { skip: { limit: 9 } });
  expect((await checked()).failure.message).toContain('{"errors":true}');
  expect(requests).toHaveLength(3);
});
