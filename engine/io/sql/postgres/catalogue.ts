import { type Connection, doubleQuote } from '../dialect.ts';
import { queryObjects } from '../statements.ts';
import type { Column, ColumnKind, Table } from '../table.ts';

export const TABLE_NAMES = `SELECT relname FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
  AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace ORDER BY 1`;

const FRAGILE = `CASE WHEN relkind = 'f' THEN format('"%s" is a foreign table, which commits by itself', relname)
  ELSE format('"%s" is UNLOGGED, so a crash of the server empties it', relname) END AS fragile`;

export const FRAGILE_WRITE = `SELECT ${FRAGILE} FROM pg_locks JOIN pg_class ON oid = relation
  WHERE pid = pg_backend_pid() AND mode = 'RowExclusiveLock' AND relkind = 'r' AND relpersistence = 'u' LIMIT 1`;

/** `reached` holds the table, its partitions, and the tables under a view or a rule. */
const TABLE = `
WITH RECURSIVE reached(id) AS (
  SELECT to_regclass($1)::oid
  UNION
  SELECT next.id FROM reached, LATERAL (
    SELECT inhrelid FROM pg_inherits WHERE inhparent = reached.id
    UNION ALL
    SELECT refobjid FROM pg_rewrite r JOIN pg_depend ON classid = 'pg_rewrite'::regclass AND objid = r.oid
     WHERE ev_class = reached.id AND refclassid = 'pg_class'::regclass
  ) next(id)
)
SELECT c.oid::text AS id, relname AS name, format('%s.%I', relnamespace::regnamespace, relname) AS sql,
  relkind IN ('r', 'p') AND NOT relhasrules AND NOT relrowsecurity AS plain, relkind = 'v' AS view, reltuples AS estimate,
  relkind = 'r' AND relhassubclass AS inherited,
  EXISTS (SELECT FROM pg_trigger JOIN reached ON tgrelid = id WHERE NOT tgisinternal) AS triggers,
  EXISTS (SELECT FROM pg_index JOIN pg_collation l ON l.oid = ANY (indcollation)
    WHERE indrelid = c.oid AND NOT collisdeterministic) AS loose,
  (SELECT ${FRAGILE} FROM pg_class JOIN reached ON oid = id
    WHERE relkind = 'f' OR (relkind = 'r' AND relpersistence = 'u') LIMIT 1)
FROM pg_class c WHERE c.oid = to_regclass($1) AND relkind IN ('r', 'p', 'v', 'm', 'f')`;

/** A domain is followed down to the type that it is made of. */
const COLUMNS = `
WITH RECURSIVE typed AS (
  SELECT attnum, attname, atttypid AS type, atttypmod AS modifier, attnotnull AS required,
    atthasdef OR attidentity <> '' AS defaulted, attidentity = 'a' OR attgenerated <> '' AS generated
  FROM pg_attribute WHERE attrelid = $1 AND attnum > 0 AND NOT attisdropped
  UNION ALL
  SELECT attnum, attname, typbasetype, greatest(modifier, typtypmod), required,
    defaulted OR typdefault IS NOT NULL, generated
  FROM typed JOIN pg_type ON oid = type AND typtype = 'd'
)
SELECT attname AS name, CASE typcategory WHEN 'A' THEN 'array' ELSE typname END AS type, modifier, required,
  defaulted OR typdefault IS NOT NULL AS defaulted, generated, format_type(oid, modifier) AS spelled
FROM typed JOIN pg_type ON oid = type AND typtype <> 'd' ORDER BY attnum`;

const KEYS = `
SELECT indisprimary AS primary, ARRAY(
  SELECT attname FROM unnest(indkey::int2[]) WITH ORDINALITY k(attnum, place)
  JOIN pg_attribute a ON attrelid = indrelid AND a.attnum = k.attnum WHERE place <= indnkeyatts ORDER BY place
) AS columns
FROM pg_index WHERE indrelid = $1 AND indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL`;

const CONSTRAINTS = `
SELECT conname AS name, (SELECT string_agg(attname, ' ') FROM pg_attribute
  WHERE attrelid = conrelid AND attnum = ANY (conkey)) AS definition
FROM pg_constraint WHERE conrelid = $1`;

const KINDS = new Map<string, ColumnKind>(
  (
    [
      ['text', 'text varchar bpchar citext'],
      ['integer', 'int2 int4 int8'],
      ['decimal', 'numeric'],
      ['float', 'float4 float8'],
      ['date', 'date'],
      ['time', 'time timetz'],
      ['timestamp', 'timestamp'],
      ['instant', 'timestamptz'],
      ['json', 'json jsonb'],
      ['bytes', 'bytea'],
      ['array', 'array'],
    ] as const
  ).flatMap(([kind, types]) => types.split(' ').map((type) => [type, kind] as const)),
);

interface TableRow {
  id: string;
  name: string;
  sql: string;
  plain: boolean;
  view: boolean;
  inherited: boolean;
  estimate: number;
  triggers: boolean;
  loose: boolean;
  fragile: string | null;
}

interface ColumnRow {
  name: string;
  type: string;
  spelled: string;
  modifier: number;
  required: boolean;
  defaulted: boolean;
  generated: boolean;
}

export async function readTable(connection: Connection, path: readonly string[]): Promise<Table | undefined> {
  const [table] = await queryObjects<TableRow>(connection, TABLE, [path.map(doubleQuote).join('.')]);
  if (!table) return undefined;
  const columns = await queryObjects<ColumnRow>(connection, COLUMNS, [table.id]);
  const keys = await queryObjects<{ primary: boolean; columns: string[] }>(connection, KEYS, [table.id]);
  return {
    name: table.name,
    sql: table.sql,
    columns: columns.map((column) => toColumn(column, table.view)),
    ignoresCase: false,
    primaryKey: keys.find((key) => key.primary)?.columns,
    uniqueKeys: keys.map((key) => key.columns),
    keysAreSure: !table.inherited,
    constraints: await queryObjects(connection, CONSTRAINTS, [table.id]),
    plain: table.plain,
    hasTriggers: table.triggers,
    hasLooseCollation: table.loose,
    fragile: table.fragile ?? undefined,
    estimatedRows: table.estimate > 0 ? table.estimate : undefined,
  };
}

function toColumn(
  { name, type, spelled, modifier, required, defaulted, generated }: ColumnRow,
  inView: boolean,
): Column {
  const kind = KINDS.get(type) ?? 'other';
  const limit = limitOf(kind, modifier);
  return {
    name,
    type: spelled,
    kind,
    limit,
    nullable: !required,
    hasDefault: defaulted || inView,
    generated,
    adapt: undefined,
  };
}

function limitOf(kind: ColumnKind, modifier: number): number | undefined {
  if (kind === 'time' || kind === 'timestamp' || kind === 'instant') return modifier < 0 ? 6 : modifier;
  if (modifier < 0) return undefined;
  // A scale is the low 11 bits, with a sign.
  return kind === 'decimal' ? ((modifier - 4) << 21) >> 21 : modifier - 4;
}
