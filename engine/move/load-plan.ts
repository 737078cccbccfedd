import { DataError } from '../define/errors.ts';
import { findColumn, type Table } from '../io/sql/table.ts';
import { type Field, fieldOf, typeIn } from './column-types.ts';
import type { CommonParameters, TargetParameters } from './parameters.ts';
import { type Choice, choose, mappedColumns, type Plan, type Row, repeatedNames, type Source } from './plan.ts';
import type { Target } from './target.ts';
import { typeWarnings } from './type-warnings.ts';
import { converter } from './values.ts';

export interface Pair extends Choice {
  target: Field;
}

/** The plan of a job that writes to a table. */
export interface LoadPlan extends Plan {
  pairs: Pair[];
  /** As it was when the attempt began. */
  table: Table | undefined;
  /** Columns of the target that are filled, and that find a row. */
  targetKey: string[] | undefined;
  /** Whether two rows of the source can never meet in one of the target. */
  keepsKey: boolean;
}

const loosely = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');

function nameIn(table: Table, name: string): string | undefined {
  const alike = table.columns.filter((column) => loosely(column.name) === loosely(name));
  return (findColumn(table, name) ?? (alike.length === 1 ? alike[0] : undefined))?.name;
}

export async function planLoad(
  source: Source,
  target: Target,
  parameters: CommonParameters & TargetParameters,
): Promise<LoadPlan> {
  const { toTable, mode, create, round } = parameters;
  const table = await target.describe();
  const pairs = choose(source, parameters.columns).map((choice): Pair => {
    const name = (table && nameIn(table, choice.name)) ?? choice.name;
    const isKey = source.key.includes(choice.source.name);
    const column = (table && findColumn(table, name)) ?? {
      name,
      type: typeIn(target.brand, choice.source, isKey),
      nullable: choice.source.nullable && !isKey,
    };
    return { ...choice, name, target: fieldOf(column, target.brand) };
  });
  const names = pairs.map(({ name }) => name);
  const carried = source.key.map((column) => pairs.find((pair) => pair.source.name === column)?.name ?? '');
  const candidates = table ? [table.primaryKey ?? [], ...table.uniqueKeys] : [carried];
  const targetKey = candidates.find((key) => key.length > 0 && key.every((name) => names.includes(name)));

  const problems = repeatedNames(names);
  if (table) problems.push(...misfits(table, names));
  else if (!create) problems.push(`There is no table "${toTable}" in ${target.place}. Mend the name, or set "create".`);
  if (mode === 'upsert' && !targetKey)
    problems.push(`An upsert needs a primary key or a unique index in "${toTable}", on columns that are filled.`);
  if (mode === 'replace' && table) problems.push(...(await target.obstaclesToReplacing(table)));

  const columns = mappedColumns(source, pairs, (pair) =>
    table && !findColumn(table, pair.name)
      ? { targetType: null, warnings: [] }
      : { targetType: pair.target.type, warnings: typeWarnings(pair.source, pair.target, round) },
  );
  return {
    pairs,
    table,
    targetKey,
    keepsKey: carried.length > 0 && carried.every((name) => targetKey?.includes(name)),
    mapping: { columns, key: source.key, targetColumns: table?.columns.map(({ name }) => name) ?? null, problems },
    map: mapper(pairs, round),
  };
}

function misfits(table: Table, names: string[]): string[] {
  const known = table.columns.map(({ name }) => name);
  const unknown = names.filter((name) => !known.includes(name));
  return [
    ...unknown.map((name) => `"${table.name}" has no column "${name}". Rename it, or leave it out.`),
    ...(unknown.length > 0 ? [`Its columns are ${known.join(', ')}.`] : []),
    ...table.columns.flatMap(({ name, generated, nullable, hasDefault }) => {
      if (names.includes(name)) return generated ? `Only the database may fill "${name}". Leave it out.` : [];
      return nullable || hasDefault || generated ? [] : `"${name}" of "${table.name}" needs a value, and gets none.`;
    }),
    ...(table.fragile ? [`Rows cannot be written exactly once, because ${table.fragile}.`] : []),
  ];
}

function mapper(pairs: Pair[], round: boolean): (row: Row) => Row {
  const parts = pairs.map(({ source, target }) => ({
    from: source.name,
    to: target.name,
    convert: converter(source, target, round),
  }));
  const blank = Object.fromEntries(parts.map(({ to }) => [to, null]));
  return (row) => {
    if (typeof row !== 'object' || row === null || Array.isArray(row))
      throw new DataError('The record is not an object.');
    const mapped: Row = { ...blank };
    for (const { from, to, convert } of parts) {
      const value = Object.hasOwn(row, from) ? row[from] : undefined;
      mapped[to] = convert && value !== null && value !== undefined ? convert(value) : value;
    }
    return mapped;
  };
}
