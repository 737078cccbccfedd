import { z } from 'zod';
import { checkOptions, optionsOf } from '../../define/check-options.ts';
import type { Reader } from '../../define/reader.ts';
import type { ItemOf } from '../input/schema.ts';
import { type KeysetPosition, KeysetReader } from '../keyset-reader.ts';
import { SqlSource } from './source.ts';
import { NAMES, type TableName } from './table.ts';

interface CommonOptions<Schema> {
  /** `sqlite:PATH`, `postgres://…` or `mysql://…`. */
  url: string | undefined;
  /** Checks and converts each row. A row that fails can be skipped. */
  schema?: Schema;
  /** Rows for each query. By default it follows from how wide they are. */
  pageSize?: number;
}

interface TableOptions {
  table: TableName;
  /** The columns to read in the order of, which together are unique and never NULL. The default is the primary key. */
  key?: string | readonly string[];
  query?: undefined;
  values?: undefined;
}

interface QueryOptions {
  /** A SELECT with the database's own placeholders. The reader adds the ordering and the paging. */
  query: string;
  values?: readonly unknown[];
  /** The columns of the result to read in the order of, which together are unique and never NULL. */
  key: string | readonly string[];
  table?: undefined;
}

export type SqlReaderOptions<Schema = z.ZodType | undefined> = CommonOptions<Schema> & (TableOptions | QueryOptions);

const OPTIONS = optionsOf({
  url: z.string().optional(),
  table: NAMES.optional(),
  query: z.string().min(1).optional(),
  values: z.array(z.unknown()).optional(),
  key: NAMES.optional(),
  schema: z.unknown().optional(),
  pageSize: z.int().min(1).optional(),
})
  .refine(({ table, query }) => !table !== !query, 'Give either a `table` or a `query`.')
  .refine(({ query, key }) => !query || key, 'A `query` needs a `key`: the columns that tell its rows apart.')
  .refine(({ query, values }) => query || !values, '`values` belong to a `query`.');

/** Reads a table or a query, in the order of a unique key. */
export function sqlReader<Schema extends z.ZodType>(
  options: SqlReaderOptions<Schema> & { schema: Schema },
): Reader<ItemOf<Schema, never>, KeysetPosition>;
export function sqlReader<Row = Record<string, unknown>>(
  options: SqlReaderOptions<undefined>,
): Reader<Row, KeysetPosition>;
export function sqlReader(options: SqlReaderOptions): Reader<unknown, KeysetPosition> {
  checkOptions(OPTIONS, options, 'sqlReader');
  return new KeysetReader(new SqlSource(options), options.pageSize);
}
