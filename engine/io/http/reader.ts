import { createHash } from 'node:crypto';
import { z } from 'zod';
import { aFunction, checkOptions, DefinitionError, optionsOf } from '../../define/check-options.ts';
import { FatalError, InputChangedError } from '../../define/errors.ts';
import type { Batch, Reader } from '../../define/reader.ts';
import type { IoSession } from '../../define/session.ts';
import { type ItemOf, validator } from '../input/schema.ts';
import { validatedBatch } from '../input/validated-batch.ts';
import { jsonText } from '../output/values.ts';
import { Endpoint, HTTP_OPTIONS, type HttpOptions } from './endpoint.ts';
import { type HttpPage, nextUrl, PAGING, type Paging, pathsIn, valueAt } from './paging.ts';
import { jsonOf } from './reply.ts';

export interface HttpReaderOptions<Schema = z.ZodType | undefined> extends HttpOptions {
  /** How to get from one page to the next. It has no default, since a wrong guess would read only the first. */
  paging: Paging;
  /** Where a reply has its records, as `data.items`. By default the reply is the array. */
  records?: string | ((body: never) => unknown[]);
  /** The field that tells records apart. The default is `id`, or else the whole record. */
  key?: string;
  schema?: Schema;
}

/** A stored format. */
export interface HttpPosition {
  path: string;
  /** `null` stands for the value that the job's own URL has, which may be a secret. */
  query: [name: string, value: string | null][];
  page: number;
  /** How many of the page's records have been read, and a hash of the last one's key. */
  taken: number;
  last: string;
}

const OPTIONS = optionsOf({
  ...HTTP_OPTIONS,
  paging: PAGING,
  records: z.union([z.string().min(1), aFunction]).optional(),
  key: z.string().min(1).optional(),
  schema: z.unknown().optional(),
});

/** Reads the records of a JSON service, a page at a time. */
export function httpReader<Schema extends z.ZodType>(
  options: HttpReaderOptions<Schema> & { schema: Schema },
): Reader<ItemOf<Schema, never>, HttpPosition>;
export function httpReader<Item = Record<string, unknown>>(
  options: HttpReaderOptions<undefined>,
): Reader<Item, HttpPosition>;
export function httpReader(options: HttpReaderOptions): Reader<unknown, HttpPosition> {
  checkOptions(OPTIONS, options, 'httpReader');
  return new HttpReader(options);
}

interface Page {
  url: URL;
  number: number;
  records: unknown[];
  /** Parses the records again, since a processor may have changed those that it was given. */
  asSent(): unknown[];
  /** Hashes of the first and the last, for the same reason. */
  ends?: string;
  next: URL | undefined;
}

class HttpReader implements Reader<unknown, HttpPosition> {
  readonly revive: (record: unknown) => unknown;
  readonly #options: HttpReaderOptions;
  readonly #endpoint: Endpoint;
  #session!: IoSession;
  #page!: Page;
  #taken = 0;
  #resumed: HttpPosition | undefined;
  /** The URL of the last page whose number is a power of two, to which any loop must come back. */
  #landmark = '';

  constructor(options: HttpReaderOptions) {
    this.#options = options;
    this.#endpoint = new Endpoint(options);
    this.revive = validator(options.schema, 'field');
    const { page } = Object(options.paging);
    if (page && !/^\d+$/.test(this.#endpoint.url.searchParams.get(page) ?? '')) {
      throw new DefinitionError(
        `httpReader: services count pages from 0 or from 1, so put the first in the URL: ?${page}=1`,
      );
    }
  }

  /** Asks nothing yet, so that the first request is retried like any other. */
  open(position: HttpPosition | undefined, session: IoSession): void {
    const { url } = this.#endpoint;
    const next = new URL(url);
    if (position) {
      const query = position.query.map(([name, value]): [string, string] => [
        name,
        value ?? url.searchParams.get(name) ?? '',
      ]);
      Object.assign(next, { pathname: position.path, search: new URLSearchParams(query).toString() });
    }
    this.#page = { url, number: (position?.page ?? 1) - 1, records: [], asSent: () => [], next };
    [this.#session, this.#resumed] = [session, position];
  }

  async read(limit: number): Promise<Batch<unknown, HttpPosition> | null> {
    while (this.#taken >= this.#page.records.length) {
      if (!this.#page.next) return null;
      const page = await this.#fetch(this.#page.next, this.#page.number + 1);
      this.#taken = this.#resumed ? this.#findPlace(page, this.#resumed) : 0;
      [this.#page, this.#resumed] = [page, undefined];
    }
    const [{ url, number, records, asSent }, from] = [this.#page, this.#taken];
    const part = records.slice(from, from + limit);
    const batch = validatedBatch(part, this.revive, (_changed, index) => ({
      source: this.#endpoint.name,
      key: `page ${number}, record ${from + index + 1}`,
      content: jsonText(asSent()[from + index]),
      record: asSent()[from + index],
    }));
    this.#taken += part.length;
    const own = this.#endpoint.url.searchParams;
    const query = [...url.searchParams].map(([name, value]): HttpPosition['query'][number] => [
      name,
      own.get(name) === value ? null : value,
    ]);
    const position = { path: url.pathname, query, page: number, taken: this.#taken, last: this.#hash(part.at(-1)) };
    return { ...batch, position };
  }

  describe({ page, taken }: HttpPosition): string {
    return `the record after number ${taken} on page ${page} of ${this.#endpoint.name}`;
  }

  async #fetch(url: URL, number: number): Promise<Page> {
    const endpoint = this.#endpoint;
    const reply = await endpoint.send({ url, method: 'GET', signal: this.#session.signal });
    if (reply.status >= 300) throw new FatalError(endpoint.explain(reply));
    if (reply.status === 204) return { url, number, records: [], asSent: () => [], next: undefined };
    let body: unknown;
    try {
      body = jsonOf(reply);
    } catch (cause) {
      const why = cause instanceof SyntaxError ? 'is not valid JSON' : `cannot be read (${(cause as Error).message})`;
      throw new FatalError(`Page ${number} ${why}. ${endpoint.explain(reply)}`);
    }
    const page: HttpPage = { url, headers: reply.headers, body, records: this.#recordsIn(body, number) };
    const next = nextUrl(this.#options.paging, page, number === 1);
    if (next && next.origin !== endpoint.url.origin) {
      throw new FatalError(
        `Page ${number} of ${endpoint.name} leads to ${next.origin}, which must not get its credentials.`,
      );
    }
    const ends = `${this.#hash(page.records[0])} ${this.#hash(page.records.at(-1))}`;
    const repeats = page.records.length > 0 && ends === this.#page.ends;
    if (repeats || next?.href === url.href || next?.href === this.#landmark) {
      throw new FatalError(`The pages of ${endpoint.name} go round in a circle at page ${number}. Check \`paging\`.`);
    }
    if (Number.isInteger(Math.log2(number))) this.#landmark = url.href;
    let again: unknown[] | undefined;
    const asSent = (): unknown[] => (again ??= this.#recordsIn(jsonOf(reply), number));
    return { url, number, records: page.records, asSent, ends, next };
  }

  #recordsIn(body: unknown, number: number): unknown[] {
    const { records: path } = this.#options;
    const records = typeof path === 'function' ? path(body as never) : path ? valueAt(body, path) : body;
    if (Array.isArray(records)) return records;
    const arrays = pathsIn(body, Array.isArray).map((found) => `'${found}'`);
    const advice =
      arrays.length > 0
        ? `Set \`records\` to ${arrays.join(' or ')}.`
        : `It has: ${Object.keys(Object(body)).slice(0, 10).join(', ')}.`;
    throw new FatalError(
      `Page ${number} of ${this.#endpoint.name} has no array of records where one was expected. ${advice}`,
    );
  }

  /** Records that came or went before the checkpoint have shifted the last one read, so it is looked for. */
  #findPlace({ records, number }: Page, { taken, last }: HttpPosition): number {
    if (this.#hash(records[taken - 1]) === last) return taken;
    const places = records.flatMap((record, index) => (this.#hash(record) === last ? [index + 1] : []));
    if (places.length === 1) return places[0] as number;
    if (this.#session.acceptChangedInput) return taken;
    throw new InputChangedError(
      `The last record that was read is no longer on page ${number} of ${this.#endpoint.name}, so going on could miss or repeat some.`,
    );
  }

  #hash(record: unknown): string {
    const identity = valueAt(record, this.#options.key ?? 'id') ?? record ?? null;
    return createHash('sha256').update(jsonText(identity)).digest('base64url').slice(0, 16);
  }
}
