import type { Page, PageQuery } from '../../engine/views/common.ts';
import { Refusal } from '../../engine/views/refusal.ts';
import type { Body, Call } from './call.ts';

/** Our lists are read by key, so an offset costs all the rows before it. */
const MAX_END = 10_000;
const LARGEST_PAGE = 200;

export interface Window {
  offset: number;
  size: number;
  /** The `page` member, which is there only if there is another page. */
  page(list: string, total: number): Body | undefined;
}

export function windowOf({ values }: Call, offsetName: string): Window {
  const numberOf = (name: string, otherwise: number, least: number): number => {
    const text = values.get(name);
    if (text === null) return otherwise;
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new Refusal('invalid-request', `${name} must be a whole number from ${least}.`);
  };
  const [offset, size] = [numberOf(offsetName, 0, 0), numberOf('pageSize', 20, 1)];
  if (offset + size > MAX_END)
    throw new Refusal(
      'too-large',
      `These lists reach ${MAX_END} entries deep. For older ones, use /api/v1, which pages by key.`,
    );
  return {
    offset,
    size,
    page(list, total) {
      const link = (to: number): string => `${list}?${offsetName}=${to}&pageSize=${size}`;
      const next = offset + size < total ? link(offset + size) : undefined;
      const previous = offset > 0 ? link(Math.max(0, offset - size)) : undefined;
      return (next ?? previous)
        ? { start: offset + 1, end: Math.min(offset + size, total), total, next, previous }
        : undefined;
    },
  };
}

/** The default is every item. */
export async function itemsOf<Item>(
  list: (query: PageQuery) => Promise<Page<Item>>,
  { offset, size }: Pick<Window, 'offset' | 'size'> = { offset: 0, size: Number.POSITIVE_INFINITY },
): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | undefined;
  for (let passed = 0; passed < offset + size; ) {
    const page = await list({ after, limit: Math.min(LARGEST_PAGE, offset + size - passed) });
    items.push(...page.items.slice(Math.max(0, offset - passed)));
    passed += page.items.length;
    if (page.next === null) break;
    after = page.next;
  }
  return items;
}
