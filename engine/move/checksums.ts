import { createHash } from 'node:crypto';
import { errorKind } from '../define/error-kind.ts';
import { FatalError } from '../define/errors.ts';
import type { Scope } from '../define/scope.ts';
import { showKey } from '../io/keyset-reader.ts';
import type { Connection } from '../io/sql/dialect.ts';
import { toRows } from '../io/sql/rows.ts';
import type { SqlSource } from '../io/sql/source.ts';
import { queryObjects } from '../io/sql/statements.ts';
import type { Table } from '../io/sql/table.ts';
import type { LoadPlan } from './load-plan.ts';
import { type LoadContext, showCount } from './loading.ts';
import type { Row } from './plan.ts';
import type { Target } from './target.ts';
import { comparable } from './values.ts';

const ROWS_AT_ONCE = 500;

/**
 * Reads the source again, and finds each row in the target by its key, so the target may hold other rows too.
 * Only as many rows may differ as were skipped.
 */
export async function verifyChecksums(
  rows: SqlSource<Row>,
  { pairs, map, targetKey: key = [] }: LoadPlan,
  target: Target,
  { context, signal, log }: Scope<unknown, LoadContext>,
  skipped: number,
): Promise<void> {
  const keyPairs = pairs.filter(({ name }) => key.includes(name));
  const textOf = (row: Row, some = pairs): string =>
    JSON.stringify(some.map((pair) => comparable(row[pair.name], pair.target)));
  const sums = { source: createHash('sha256'), target: createHash('sha256') };
  const differences = { count: 0, first: '' };
  let total = 0;

  const lookUp = async (connection: Connection, table: Table, sent: Row[]): Promise<Row[]> => {
    const { quote, placeholder } = target.dialect;
    const keys = sent.map((row) => Object.fromEntries(key.map((name) => [name, row[name] ?? null])));
    const tuples = keys.map((_, row) => `(${key.map((_name, place) => placeholder(row * key.length + place))})`);
    const text = `SELECT ${pairs.map(({ name }) => quote(name))} FROM ${table.sql} WHERE (${key.map(quote)}) IN (${tuples})`;
    return keys.length === 0 ? [] : queryObjects(connection, text, toRows(table, keys, false).cells.flat());
  };

  const compare = async (connection: Connection): Promise<void> => {
    const table = await target.require(connection, target.staging(context));
    const unlessRefused = (row: Row): Row | undefined => {
      try {
        const mapped = map(row);
        toRows(table, [mapped], false);
        return mapped;
      } catch (error) {
        if (errorKind(error) === 'data') return undefined;
        throw error;
      }
    };
    await rows.open();
    let page = await rows.page({}, ROWS_AT_ONCE, 0);
    for (let last = page.at(-1); last; last = page.at(-1)) {
      signal.throwIfAborted();
      const sent = rows.batchOf(page).items.map(unlessRefused);
      const found = await lookUp(
        connection,
        table,
        sent.filter((row) => row !== undefined),
      );
      const byKey = new Map(found.map((row) => [textOf(row, keyPairs), row]));
      for (const [index, row] of sent.entries()) {
        const twin = row && byKey.get(textOf(row, keyPairs));
        const [ours, theirs] = [row ? textOf(row) : 'refused', twin ? textOf(twin) : 'missing'];
        sums.source.update(ours);
        sums.target.update(theirs);
        if (ours === theirs) continue;
        const column = row && twin && pairs.find((pair) => textOf(row, [pair]) !== textOf(twin, [pair]));
        const place = showKey(rows.keyOf(page[index] as unknown[]));
        if (differences.count++ === 0)
          differences.first = `${place} ${column ? `differs in "${column.name}"` : 'is missing'}`;
      }
      total += page.length;
      page = await rows.page({ after: rows.keyOf(last) }, ROWS_AT_ONCE, 0);
    }
  };
  await target.read(compare).finally(() => rows.close());

  const [ours, theirs] = [sums.source, sums.target].map((sum) => sum.digest('hex').slice(0, 16));
  const facts = `The checksum of ${showCount(total)} rows is ${ours} in the source, and ${theirs} in the target.`;
  if (differences.count <= skipped)
    return log.info(
      differences.count === 0
        ? facts
        : `${facts} They differ in ${showCount(differences.count)} rows, and ${showCount(skipped)} were skipped.`,
    );
  throw new FatalError(
    `${facts} They differ in ${showCount(differences.count)} rows: that with ${differences.first}. ` +
      'If the source has changed meanwhile, restart with "verify" set to counts.',
  );
}
