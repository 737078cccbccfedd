import { showKey } from '../keyset-reader.ts';

/** A stored format. What has been given so far adds up to the tables as they were at `lsn`, as far as `copy` has come. */
export interface FeedPosition {
  /** A place in the source's log. Transactions that commit there or later are still to come. */
  lsn: bigint;
  /** How many changes of the transaction that commits at `lsn` have been given. */
  given: number;
  /** The tables in their order, with the columns that each was last seen to have. */
  tables: { name: string; columns?: string[] }[];
  /** Until the snapshot is whole: the index of the table in hand, and the key of its last row as text. */
  copy?: { table: number; after?: Record<string, string> };
}

export function showLsn(lsn: bigint): string {
  return `${(lsn >> 32n).toString(16)}/${(lsn & 0xffffffffn).toString(16)}`.toUpperCase();
}

export function parseLsn(text: string): bigint {
  const [high, low] = text.split('/');
  return (BigInt(`0x${high}`) << 32n) + BigInt(`0x${low}`);
}

export function describePosition({ lsn, given, tables, copy }: FeedPosition): string {
  if (copy) {
    const row = copy.after ? `the row after ${showKey(copy.after)}` : 'the first row';
    return `${row} in the snapshot of ${tables[copy.table]?.name}`;
  }
  return `${given > 0 ? `change ${(given + 1).toLocaleString('en')} at ` : ''}${showLsn(lsn)} in the source's log`;
}
