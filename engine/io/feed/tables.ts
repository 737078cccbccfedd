import { FatalError } from '../../define/errors.ts';
import type { Connection } from '../sql/dialect.ts';
import { queryObjects } from '../sql/statements.ts';
import { describeTable } from '../sql/table.ts';

export interface FeedTable {
  /** Its place among the feed's tables. */
  index: number;
  name: string;
  id: number;
  /** For FROM. It takes in partitions, and leaves out tables that inherit. */
  from: string;
  /** `cast` makes a literal compare as the column does. */
  key: { name: string; cast: string }[];
  generated: string[];
  /** What the log does not tell about it. */
  blindSpots: string[];
  /** The type that each domain is made of. */
  domains: Map<number, number>;
}

const FACTS = `
SELECT oid::text AS id, relkind::text AS kind, relpersistence = 'p' AS logged,
  relreplident = 'n' OR EXISTS (
    SELECT FROM pg_partition_tree(c.oid) JOIN pg_class part ON part.oid = relid
     WHERE c.relkind = 'p' AND (part.relreplident IN ('n', 'i') OR part.relkind = 'f' OR part.relpersistence <> 'p')
  ) AS unfit,
  ARRAY(SELECT attname FROM pg_attribute WHERE attrelid = c.oid AND attgenerated <> '' AND NOT attisdropped) AS generated
FROM pg_class c WHERE oid = $1::regclass`;

const KEY = `
SELECT attname AS name, '::' || format_type(atttypid, atttypmod) ||
  coalesce(' COLLATE ' || nullif(attcollation, 0)::regcollation, '') AS cast
FROM pg_class c JOIN pg_index ON indrelid = c.oid, unnest(indkey::int2[]) WITH ORDINALITY k(attnum, place), pg_attribute a
WHERE c.oid = $1::regclass AND indimmediate AND CASE relreplident WHEN 'i' THEN indisreplident ELSE indisprimary END
  AND place <= indnkeyatts AND attrelid = c.oid AND a.attnum = k.attnum ORDER BY place`;

const DOMAINS = `
WITH RECURSIVE made(id, base) AS (
  SELECT oid, typbasetype FROM pg_type WHERE typtype = 'd'
  UNION ALL SELECT id, typbasetype FROM made JOIN pg_type ON oid = base AND typtype = 'd'
) SELECT id, base FROM made JOIN pg_type ON oid = base AND typtype <> 'd'`;

interface Facts {
  id: string;
  kind: string;
  logged: boolean;
  unfit: boolean;
  generated: string[];
}

/** Refuses a table without a key before it is published, since PostgreSQL would then refuse its owner's updates. */
export async function findTables(connection: Connection, names: string[], database: string): Promise<FeedTable[]> {
  const domains = new Map((await connection.query(DOMAINS)).rows.map((ids) => ids.map(Number) as [number, number]));
  const tables: FeedTable[] = [];
  for (const [index, name] of names.entries()) {
    const { sql } = await describeTable(connection, name, database);
    const [facts] = (await queryObjects(connection, FACTS, [sql])) as [Facts];
    const key = await queryObjects<FeedTable['key'][number]>(connection, KEY, [sql]);
    const id = Number(facts.id);
    const why = tables.some((table) => table.id === id) ? 'it is named twice' : objection(facts, key);
    if (why) throw new FatalError(`Cannot follow "${name}" in ${database}: ${why}.`);
    const { generated } = facts;
    const blindSpots = generated.map((column) => `the generated column "${column}"`);
    if (facts.kind === 'p') blindSpots.push('a partition that is truncated, attached or detached by itself');
    tables.push({
      index,
      name,
      id,
      key,
      generated,
      blindSpots,
      domains,
      from: facts.kind === 'p' ? sql : `ONLY ${sql}`,
    });
  }
  return tables;
}

function objection({ kind, logged, unfit, generated }: Facts, key: FeedTable['key']): string | undefined {
  if (kind !== 'r' && kind !== 'p') return 'it is a view or a foreign table';
  if (!logged) return 'it is UNLOGGED';
  if (unfit) return 'it or a partition is not logged with its key. Set its REPLICA IDENTITY to DEFAULT or FULL';
  if (key.length === 0) return 'it needs a primary key that is not deferrable, or a REPLICA IDENTITY index';
  return key.some(({ name }) => generated.includes(name)) ? 'its key has a generated column' : undefined;
}
