import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Awaitable } from '../../define/awaitable.ts';
import { aFunction, checkOptions, optionsOf } from '../../define/check-options.ts';
import { DataError, FatalError, TransientError } from '../../define/errors.ts';
import type { WriteCall, Writer } from '../../define/writer.ts';
import { jsonText } from '../output/values.ts';
import { Endpoint, HTTP_OPTIONS, type HttpOptions } from './endpoint.ts';
import { jsonOf, type Reply } from './reply.ts';

export interface HttpWriterOptions<Item> extends HttpOptions {
  /** The default is POST. */
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** What to send for a chunk: text or bytes as they are, and anything else as JSON. The default is the array. */
  body?(items: Item[], call: Pick<WriteCall, 'keyOf'>): Awaitable<unknown>;
  /** The default is `Idempotency-Key`. */
  idempotencyHeader?: string;
  /** The statuses which mean that a record is wrong and that none was taken. The default is 400, 413 and 422. */
  refusals?: readonly number[];
  /** For a service that reports faults in a successful reply. Throw, or return `false`, to fail the step. */
  check?(reply: { status: number; headers: Headers; body: unknown }, items: Item[]): unknown;
}

const OPTIONS = optionsOf({
  ...HTTP_OPTIONS,
  method: z.enum(['POST', 'PUT', 'PATCH', 'DELETE']).optional(),
  body: aFunction.optional(),
  idempotencyHeader: z.string().min(1).optional(),
  refusals: z.array(z.int().min(400).max(599)).optional(),
  check: aFunction.optional(),
});

const [MULTI_STATUS, CONFLICT] = [207, 409];

/** Sends each chunk as one request, at least once, under a key that is the same whenever the request is repeated. */
export function httpWriter<Item>(options: HttpWriterOptions<Item>): Writer<Item> {
  checkOptions(OPTIONS, options, 'httpWriter');
  const { method = 'POST', idempotencyHeader = 'Idempotency-Key', refusals = [400, 413, 422] } = options;
  const endpoint = new Endpoint(options);
  let signal: AbortSignal;
  /** The key of a request that may have arrived although no answer did. */
  let unanswered: string | undefined;

  async function checkSuccess(reply: Reply, items: Item[]): Promise<void> {
    if (!options.check) {
      if (reply.status !== MULTI_STATUS) return;
      throw new FatalError(`${endpoint.explain(reply)}\nSome records may have failed. Give the writer a \`check\`.`);
    }
    try {
      const isJson = reply.bytes.length > 0 && reply.headers.get('content-type')?.includes('json');
      const body = isJson ? jsonOf(reply) : reply.bytes.toString();
      if ((await options.check({ status: reply.status, headers: reply.headers, body }, items)) !== false) return;
    } catch (cause) {
      if (cause instanceof TransientError) throw cause;
      // Never a data error: the service has taken some of the records, so they must not be sent again in parts.
      throw new FatalError(`The reply to ${reply.call} failed its check: ${Object(cause).message}`, { cause });
    }
    throw new FatalError(`The reply failed its check. ${endpoint.explain(reply)}`);
  }

  return {
    refusesWhole: true,
    open(_position, session) {
      signal = session.signal;
    },
    async write(items, { keyOf }) {
      const content = options.body ? await options.body(items, { keyOf }) : items;
      if (content === undefined) throw new FatalError("httpWriter's `body` gave nothing to send.");
      const body = typeof content === 'string' || content instanceof Uint8Array ? content : jsonText(content);
      const key = createHash('sha256')
        .update(items.map((_, index) => keyOf(index)).join())
        .digest('hex')
        .slice(0, 32);
      const headers = { 'content-type': 'application/json', [idempotencyHeader]: key };

      const isRepeat = unanswered === key;
      unanswered = key;
      const reply = await endpoint.send({ url: endpoint.url, method, headers, body, signal });
      // So a service says that it is still at work on the first request with this key.
      if (isRepeat && reply.status === CONFLICT) throw new TransientError(endpoint.explain(reply));
      unanswered = undefined;
      if (reply.status < 300) return checkSuccess(reply, items);
      throw new (refusals.includes(reply.status) ? DataError : FatalError)(endpoint.explain(reply));
    },
  };
}
