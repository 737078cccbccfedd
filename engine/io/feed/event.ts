import { FatalError } from '../../define/errors.ts';
import type { Origin } from '../../define/reader.ts';
import { toJson } from '../../define/saved.ts';
import { showKey } from '../keyset-reader.ts';
import { decoderFor } from '../sql/postgres/decode.ts';
import { fastObjectMaker, objectMaker } from '../sql/rows.ts';
import type { Change } from './change.ts';
import type { RelationColumn, Tuple } from './pgoutput.ts';
import type { FeedTable } from './tables.ts';

/** The columns of a table at one time, and the way from their text to a job's values. */
export class Layout {
  readonly table: FeedTable;
  readonly names: string[];
  readonly #keyPlaces: number[];
  readonly #whole: (tuple: Tuple) => object;
  readonly #part: (tuple: Tuple) => Record<string, unknown>;
  readonly #key: (key: Tuple) => object;

  constructor(table: FeedTable, columns: RelationColumn[]) {
    this.table = table;
    this.names = columns.map(({ name }) => name);
    this.#keyPlaces = table.key.map(({ name }) => {
      const place = this.names.indexOf(name);
      if (columns[place]?.identifies) return place;
      throw new FatalError(
        `The key of "${table.name}" has changed: earlier changes lack "${name}". Start the run over.`,
      );
    });
    const decoded = columns.map(({ name, type }) => ({ name, decode: decoderFor(table.domains.get(type) ?? type) }));
    this.#whole = fastObjectMaker(decoded);
    this.#part = objectMaker(decoded);
    this.#key = fastObjectMaker(this.#keyPlaces.map((place) => decoded[place] as (typeof decoded)[number]));
  }

  keyText(tuple: Tuple): string[] {
    return this.#keyPlaces.map((place) => tuple[place] as string);
  }

  keyOf(tuple: Tuple): object {
    return this.#key(this.keyText(tuple));
  }

  rowOf(tuple: Tuple): object {
    if (!tuple.includes(undefined)) return this.#whole(tuple);
    const row = this.#part(tuple.map((text) => text ?? null));
    for (const [place, name] of this.names.entries()) if (tuple[place] === undefined) delete row[name];
    return row;
  }
}

/** A change that is still text. */
export interface Event {
  kind: Change['kind'];
  layout: Layout;
  committedAt: string | null;
  /** The old key at least. An update has it only if the key changed, or under REPLICA IDENTITY FULL. */
  old?: Tuple | undefined;
  oldIsWhole?: boolean;
  row?: Tuple | undefined;
}

export function changeOf({ kind, layout, committedAt, old, oldIsWhole, row }: Event): Change {
  const table = layout.table.name;
  if (kind === 'truncate') return { kind, table, committedAt };
  const change: Record<string, unknown> = { kind, table, committedAt, key: layout.keyOf((old ?? row) as Tuple) };
  if (row) change.row = layout.rowOf(row);
  if (old && oldIsWhole) change.old = layout.rowOf(old);
  return change as unknown as Change;
}

export function originOf(event: Event): Origin {
  const record = changeOf(event);
  const key = record.kind === 'truncate' ? record.kind : showKey(record.key);
  return { source: `table ${record.table}`, key, content: JSON.stringify(toJson(record)), record };
}
