import type { Page, PageQuery } from '../../views/common.ts';
import { Refusal } from '../../views/refusal.ts';

export const PAGE_SIZE = 50;
export const LARGEST_ID = 2 ** 31 - 1;

/** The numbers in a page's `next`, each checked against its largest value. Empty for the first page. */
export function keyOf({ after }: PageQuery, ...largest: number[]): number[] {
  if (!after) return [];
  const parts = after.split('-');
  const fits = (part: string, place: number): boolean => /^\d+$/.test(part) && Number(part) <= (largest[place] ?? 0);
  if (parts.length === largest.length && parts.every(fits)) return parts.map(Number);
  throw new Refusal('invalid-request', '`after` must be the `next` of the page before.', {
    fields: { after: 'Not the `next` of a page of this list' },
  });
}

/** Asks for one row more than a page holds, to learn whether another page follows. */
export async function paged<Row extends { id: number | bigint }>(
  limit: number,
  fetch: (limit: number) => Promise<Row[]>,
  key: (row: Row) => (number | bigint)[] = (row) => [row.id],
): Promise<Page<Row>> {
  const rows = await fetch(limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), next: last ? key(last).join('-') : null };
}

export function mapPage<Row, Item>({ items, next }: Page<Row>, view: (row: Row) => Item): Page<Item> {
  return { items: items.map((row) => view(row)), next };
}
