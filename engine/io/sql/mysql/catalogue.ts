import { DataError } from '../../../define/errors.ts';
import type { Connection } from '../dialect.ts';
import { queryObjects } from '../statements.ts';
import type { Cell, Column, ColumnKind, Table } from '../table.ts';
import { backQuote } from './dialect.ts';
import { exactJsonNumbers } from './json-numbers.ts';

/** The number of the warning that a ROLLBACK gives, and what it means. */
export const INCOMPLETE_ROLLBACK = 1196;
export const IGNORES_ROLLBACK = 'a table that the job has just changed uses an engine that ignores ROLLBACK';

const HERE = 'table_schema = ? AND table_name = ?';
const TABLE = `SELECT table_schema AS db, table_name AS name, table_type = 'VIEW' AS isView, table_rows AS estimate
  FROM information_schema.tables WHERE table_schema = coalesce(?, database()) AND table_name = ?`;
const VIEW = `SELECT view_definition AS definition FROM information_schema.views WHERE ${HERE}`;
const ENGINE = `SELECT engine AS engine FROM information_schema.tables JOIN information_schema.engines USING (engine)
  WHERE ${HERE} AND transactions <> 'YES'`;
const COLUMNS = `SELECT column_name AS name, data_type AS type, is_nullable AS nullable, extra AS extra,
    column_type AS spelled,
    coalesce(datetime_precision, numeric_scale, character_maximum_length) AS size
  FROM information_schema.columns WHERE ${HERE} ORDER BY ordinal_position`;
const KEYS = `SELECT index_name AS name, column_name AS definition
  FROM information_schema.statistics WHERE ${HERE} AND non_unique = 0 ORDER BY seq_in_index`;
const CHECKS = `SELECT constraint_name AS name, check_clause AS definition
  FROM information_schema.check_constraints WHERE constraint_schema = ?`;
const TRIGGERS = `SELECT 1 FROM information_schema.triggers WHERE event_object_schema = ? AND event_object_table = ?`;
/** A stored view names every table with its database. */
const QUALIFIED_NAME = /(?:from|join) \(*`([^`]+)`\.`([^`]+)`/g;

const KINDS: [RegExp, ColumnKind][] = [
  [/^(tiny|small|medium|big)?int$/, 'integer'],
  [/char$|text$|^enum$|^set$/, 'text'],
  [/^decimal$/, 'decimal'],
  [/^(float|double)$/, 'float'],
  [/^date$/, 'date'],
  [/^time$/, 'time'],
  // The session is in UTC, so the two are written alike.
  [/^(datetime|timestamp)$/, 'timestamp'],
  [/^json$/, 'json'],
  [/blob$|binary$/, 'bytes'],
];

const ADAPTERS: Partial<Record<ColumnKind, Column['adapt']>> = { float: finite, other: finite, json: exactJsonNumbers };

interface ColumnRow {
  name: string;
  type: string;
  spelled: string;
  nullable: string;
  extra: string;
  size: unknown;
}

export async function readTable(connection: Connection, path: readonly string[]): Promise<Table | undefined> {
  const [table] = await queryObjects<{ db: string; name: string; isView: unknown; estimate: unknown }>(
    connection,
    TABLE,
    [path.at(-2), path.at(-1)],
  );
  if (!table) return undefined;
  const here = [table.db, table.name];
  const keyParts = await queryObjects<Table['constraints'][number]>(connection, KEYS, here);
  const keyOf = (index: string): string[] =>
    keyParts.filter(({ name }) => name === index).map((part) => part.definition);
  const indexes = [...new Set(keyParts.map(({ name }) => name))];
  return {
    name: table.name,
    sql: here.map(backQuote).join('.'),
    columns: (await queryObjects<ColumnRow>(connection, COLUMNS, here)).map(toColumn),
    ignoresCase: true,
    primaryKey: indexes.includes('PRIMARY') ? keyOf('PRIMARY') : undefined,
    uniqueKeys: indexes.map(keyOf),
    keysAreSure: true,
    constraints: [...keyParts, ...(await queryObjects<Table['constraints'][number]>(connection, CHECKS, [table.db]))],
    plain: !Number(table.isView),
    hasTriggers: (await connection.query(TRIGGERS, here)).rows.length > 0,
    fragile: await fragility(connection, here),
    estimatedRows: Number(table.estimate) || undefined,
  };
}

async function fragility(connection: Connection, here: string[]): Promise<string | undefined> {
  const [table] = await queryObjects<{ engine: string }>(connection, ENGINE, here);
  if (table) return `"${here[1]}" uses the ${table.engine} engine, which ignores ROLLBACK`;
  const [view] = await queryObjects<{ definition: string }>(connection, VIEW, here);
  for (const [, ...under] of view?.definition.matchAll(QUALIFIED_NAME) ?? []) {
    const reason = await fragility(connection, under);
    if (reason) return reason;
  }
  return undefined;
}

function toColumn({ name, type, spelled, nullable, extra, size }: ColumnRow): Column {
  const kind = KINDS.find(([types]) => types.test(type))?.[1] ?? 'other';
  return {
    name,
    type: String(spelled),
    kind,
    limit: size === null ? undefined : Number(size),
    nullable: nullable === 'YES',
    hasDefault: true,
    generated: /(STORED|VIRTUAL) GENERATED/.test(extra),
    adapt: ADAPTERS[kind],
  };
}

/** MySQL has no NaN or infinity, and as bare words they would be taken for columns. */
function finite(cell: NonNullable<Cell>): Cell {
  if (typeof cell === 'number' && !Number.isFinite(cell)) throw new DataError('is not a finite number');
  return cell;
}
