type Values = Record<string, unknown>;

interface Common {
  /** As it was named in the feed's `tables`. */
  table: string;
  /** When its transaction committed, by the source's clock. Null for the rows of the first snapshot. */
  committedAt: string | null;
}

/** One thing that happened to a table. `key` holds the key's columns as they were before it. */
export type Change<Row = Values> =
  | (Common & { kind: 'insert'; key: Partial<Row>; row: Row })
  /** `row` lacks any large value that did not change. Under REPLICA IDENTITY FULL it is whole, and there is `old`. */
  | (Common & { kind: 'update'; key: Partial<Row>; row: Partial<Row>; old?: Row })
  | (Common & { kind: 'delete'; key: Partial<Row>; old?: Row })
  | (Common & { kind: 'truncate' });
