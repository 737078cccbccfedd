import { type Connection, doubleQuote } from '../dialect.ts';
import { queryObjects } from '../statements.ts';
import type { Table } from '../table.ts';
import { affinityOf } from './values.ts';

const TABLE = `SELECT name, schema, type FROM pragma_table_list
  WHERE name = ? COLLATE NOCASE AND schema = coalesce(?, schema) ORDER BY schema <> 'temp'`;
const COLUMNS = `SELECT name, type, "notnull" AS required, dflt_value AS fallback, pk, hidden FROM pragma_table_xinfo(?, ?)`;
const KEYS = `SELECT origin, (SELECT json_group_array(name) FROM pragma_index_info(i.name)) AS columns
  FROM pragma_index_list(?, ?) i WHERE "unique" AND NOT partial`;
const FOREIGN_KEYS = `SELECT 'FOREIGN KEY' AS name, "from" AS definition FROM pragma_foreign_key_list(?, ?)`;
const DEFINITIONS = `SELECT type, sql FROM sqlite_schema WHERE tbl_name = ?`;
const NAMED_CHECK = /CONSTRAINT\s+["`[]?([^\s"`\]]+)["`\]]?\s+CHECK\s*(\([^,]*)/gi;

interface ColumnRow {
  name: string;
  type: string;
  required: number;
  fallback: string | null;
  pk: number;
  hidden: number;
}

export async function readTable(connection: Connection, path: readonly string[]): Promise<Table | undefined> {
  const ask = <Row>(text: string, ...values: unknown[]): Promise<Row[]> => queryObjects<Row>(connection, text, values);
  const [table] = await ask<{ name: string; schema: string; type: string }>(TABLE, path.at(-1), path.at(-2));
  if (!table) return undefined;
  const { name, schema, type } = table;
  const columns = await ask<ColumnRow>(COLUMNS, name, schema);
  const indexes = await ask<{ origin: string; columns: string }>(KEYS, name, schema);
  const foreignKeys = await ask<Table['constraints'][number]>(FOREIGN_KEYS, name, schema);
  const definitions = await ask<{ type: string; sql: string | null }>(DEFINITIONS, name);

  const primaryKey = columns
    .filter(({ pk }) => pk > 0)
    .sort((a, b) => a.pk - b.pk)
    .map((column) => column.name);
  // A primary key without an index of its own is the row id, which fills itself and is never NULL.
  const rowId = indexes.some(({ origin }) => origin === 'pk') ? undefined : primaryKey[0];
  const keys = indexes.map((index) => JSON.parse(index.columns) as (string | null)[]);
  const checks = definitions.flatMap(({ sql }) => [...(sql ?? '').matchAll(NAMED_CHECK)]);
  return {
    name,
    sql: `${doubleQuote(schema)}.${doubleQuote(name)}`,
    columns: columns.map((column) => ({
      name: column.name,
      type: column.type,
      kind: affinityOf(column.type).kind,
      limit: undefined,
      nullable: !column.required && column.name !== rowId,
      hasDefault: column.fallback !== null || column.name === rowId,
      generated: column.hidden > 1,
      adapt: affinityOf(column.type).adapt,
    })),
    ignoresCase: true,
    primaryKey: primaryKey.length > 0 ? primaryKey : undefined,
    uniqueKeys: [...(rowId ? [[rowId]] : []), ...keys.filter((key): key is string[] => !key.includes(null))],
    // An index may tell apart what its column's own collation takes as equal.
    keysAreSure: !definitions.some(({ sql }) => /\bCOLLATE\b/i.test(sql ?? '')),
    constraints: [...foreignKeys, ...checks.map(([, name = '', definition = '']) => ({ name, definition }))],
    plain: type === 'table',
    hasTriggers: definitions.some((definition) => definition.type === 'trigger'),
    fragile: undefined,
    estimatedRows: undefined,
  };
}
