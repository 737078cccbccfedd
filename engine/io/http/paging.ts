import { z } from 'zod';
import { aFunction, optionsOf } from '../../define/check-options.ts';
import { FatalError } from '../../define/errors.ts';

export interface HttpPage {
  url: URL;
  headers: Headers;
  body: unknown;
  /** As they came, before any schema. */
  records: unknown[];
}

/** A URL, which may be relative; or query parameters to set; or nothing after the last page. */
type NextPage = string | URL | Record<string, unknown> | null | undefined;

/** `page`, `offset` and `cursor` name a query parameter. `from` and `urlFrom` are paths in the reply, as `meta.next`. */
export type Paging =
  | 'link'
  | 'none'
  | { page: string }
  | { offset: string }
  | { cursor: string; from: string }
  | { urlFrom: string }
  | ((page: HttpPage) => NextPage);

const name = z.string().min(1);
export const PAGING = z.union(
  [
    z.enum(['link', 'none']),
    optionsOf({ page: name }),
    optionsOf({ offset: name }),
    optionsOf({ cursor: name, from: name }),
    optionsOf({ urlFrom: name }),
    aFunction,
  ],
  "Say how the service pages: 'link', 'none', { page }, { offset }, { cursor, from }, { urlFrom }, or a function",
);

const LINK = /<([^<>]*)>([^<]*)/g;
const IS_NEXT = /;\s*rel\s*=\s*(?:"(?:[^"]*\s)?next[\s"]|next(?![\w-]))/i;
const SOUNDS_LIKE_NEXT = /^next|cursor$|(page|continuation)_?token$|nextLink$/i;

/** A name that has dots in it, such as `@odata.nextLink`, is found too. */
export function valueAt(body: unknown, path: string): unknown {
  return (
    Object(body)[path] ??
    path.split('.').reduce<unknown>((part, key) => (part === null ? null : Object(part)[key]), body)
  );
}

/** The paths of the values that pass `test`, at the top of a reply and one level down. */
export function pathsIn(body: unknown, test: (value: unknown, name: string) => boolean, depth = 2): string[] {
  if (depth === 0 || typeof body !== 'object' || body === null || Array.isArray(body)) return [];
  return Object.entries(body).flatMap(([key, value]) =>
    test(value, key) ? [key] : pathsIn(value, test, depth - 1).map((path) => `${key}.${path}`),
  );
}

export function nextUrl(paging: Paging, page: HttpPage, isFirst: boolean): URL | undefined {
  const next = follow(paging, page);
  if (next === undefined && isFirst && typeof paging !== 'function' && page.records.length > 0)
    refuseMissedPages(paging, page);
  if (!next) return undefined;
  if (typeof next === 'string' || next instanceof URL) return new URL(next, page.url);
  const url = new URL(page.url);
  for (const [key, value] of Object.entries(next)) url.searchParams.set(key, String(value));
  return url;
}

function follow(paging: Paging, page: HttpPage): NextPage {
  if (typeof paging === 'function') return paging(page);
  if (paging === 'none') return null;
  if (paging === 'link') return nextLink(page.headers);
  if ('urlFrom' in paging) return valueAt(page.body, paging.urlFrom) as NextPage;
  if ('cursor' in paging) {
    const cursor = valueAt(page.body, paging.from);
    if (cursor === undefined) return undefined;
    return cursor === null || cursor === '' || cursor === false ? null : { [paging.cursor]: cursor };
  }
  // A short page is not taken for the last, since a service may cap or filter its pages.
  if (page.records.length === 0) return null;
  const now = (parameter: string): number => Number(page.url.searchParams.get(parameter));
  return 'page' in paging
    ? { [paging.page]: now(paging.page) + 1 }
    : { [paging.offset]: now(paging.offset) + page.records.length };
}

function nextLink(headers: Headers): string | undefined {
  return [...(headers.get('link') ?? '').matchAll(LINK)].find(([, , parameters = '']) => IS_NEXT.test(parameters))?.[1];
}

/** With the wrong `paging`, the first page would pass for the whole. */
function refuseMissedPages(paging: Paging, { body, headers }: HttpPage): void {
  const points = (value: unknown, key: string): boolean =>
    SOUNDS_LIKE_NEXT.test(key) && typeof value !== 'object' && Boolean(value);
  const [pointer = nextLink(headers) && 'a Link header'] = pathsIn(body, points).map((path) => `"${path}"`);
  if (!pointer) return;
  throw new FatalError(`paging: ${JSON.stringify(paging)} finds no second page, but the reply has ${pointer}.`);
}
