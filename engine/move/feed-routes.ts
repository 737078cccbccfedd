import { FatalError } from '../define/errors.ts';
import { atSource, requireLogicalLog, sourceAddress } from '../io/feed/slot.ts';
import { findTables } from '../io/feed/tables.ts';
import { describeTable, findColumn, type Table } from '../io/sql/table.ts';
import type { Mapping } from '../views/connection.ts';
import { type Field, fieldOf, typeIn } from './column-types.ts';
import type { Connections } from './connections.ts';
import { type Row, repeatedNames } from './plan.ts';
import { Target } from './target.ts';
import { typeWarnings } from './type-warnings.ts';
import { converter } from './values.ts';

export interface FeedParameters {
  from: string;
  to: string;
  tables: string[];
  create: boolean;
  replace: boolean;
  round: boolean;
}

/** A source table and the table that follows it. */
interface Route {
  name: string;
  toTable: string;
  fields: Field[];
  key: string[];
  target: Target;
  existing: Table | undefined;
  isItself: boolean;
}

export function namesIn(entry: string): { from: string; to: string } {
  const [from = '', to = from] = entry.split(/\s+as\s+/i);
  return { from, to };
}

/** Throws if the source cannot be followed, before anything in the target is touched. */
export function findRoutes(connections: Connections, { from, to, tables }: FeedParameters): Promise<Route[]> {
  const url = connections.url(from, 'read');
  const address = sourceAddress(url);
  const pairs = tables.map(namesIn);
  const names = pairs.map((pair) => pair.from);
  return atSource(address, async (connection) => {
    await requireLogicalLog(connection);
    const routes: Route[] = [];
    for (const { name, index, key, generated } of await findTables(connection, names, address.name)) {
      const toTable = pairs[index]?.to as string;
      const { columns, sql } = await describeTable(connection, name, address.name);
      const fields = columns.filter((each) => !generated.includes(each.name)).map((each) => fieldOf(each, 'postgres'));
      const target = new Target(connections, { to, toTable });
      const existing = await target.describe();
      const isItself = target.url === url && existing?.sql === sql;
      routes.push({ name, toTable, fields, key: key.map((column) => column.name), target, existing, isItself });
    }
    return routes;
  });
}

async function problemsOf(route: Route, { create, replace }: FeedParameters): Promise<string[]> {
  const { toTable, fields, target, existing, isItself } = route;
  if (!existing)
    return create ? [] : [`There is no table "${toTable}" in ${target.place}. Mend the name, or set "create".`];
  if (isItself) return [`"${toTable}" is both the source and the target.`];
  const missing = fields.filter(({ name }) => !findColumn(existing, name));
  if (missing.length > 0) return missing.map(({ name }) => `"${toTable}" in ${target.place} has no column "${name}".`);
  if ((await target.count(toTable, 1)) === 0) return [];
  if (!replace) return [`"${toTable}" in ${target.place} has rows. Empty it, or set "replace".`];
  const isReferredTo = (await target.obstaclesToReplacing(existing)).length > 0;
  return isReferredTo ? [`Other tables may refer to the rows of "${toTable}". Empty it yourself.`] : [];
}

async function allProblems(routes: Route[], parameters: FeedParameters): Promise<string[]> {
  const problems = repeatedNames(routes.map(({ toTable }) => toTable)).map((text) => text.replace('columns', 'tables'));
  for (const route of routes) problems.push(...(await problemsOf(route, parameters)));
  return problems;
}

/** The type that a column gets in a new target. */
const newType = ({ target, key }: Route, field: Field): string => typeIn(target.brand, field, key.includes(field.name));

/** For a preview: what a new feed would make of each column, and why it would not begin. */
export async function mappingOf(routes: Route[], parameters: FeedParameters): Promise<Mapping> {
  const columns = routes.flatMap((route) =>
    route.fields.map((field) => {
      const { name, type } = field;
      const column = route.existing ? findColumn(route.existing, name) : { ...field, type: newType(route, field) };
      const warnings = column ? typeWarnings(field, fieldOf(column, route.target.brand), parameters.round) : [];
      return {
        table: route.name,
        source: name,
        sourceType: type,
        target: name,
        targetType: column?.type ?? null,
        warnings,
      };
    }),
  );
  return { columns, key: [], targetColumns: null, problems: await allProblems(routes, parameters) };
}

export async function prepareTargets(connections: Connections, parameters: FeedParameters): Promise<void> {
  const routes = await findRoutes(connections, parameters);
  const problems = await allProblems(routes, parameters);
  if (problems.length > 0) throw new FatalError(problems.join('\n'));
  for (const route of routes) {
    const { fields, key, target, existing } = route;
    const typed = fields.map((field) => ({ ...field, type: newType(route, field) }));
    if (!existing) await target.create(typed, key);
    else if (parameters.replace) await target.write((connection) => connection.script(`DELETE FROM ${existing.sql}`));
  }
}

/** Changes a row in place, so that each value arrives unchanged or is refused, as in a copy. */
export function converting({ fields, key, target, existing }: Route, round: boolean): (row: Row) => void {
  const parts = fields.flatMap((field) => {
    const column = existing && findColumn(existing, field.name);
    const convert = column && converter(field, fieldOf(column, target.brand), round && !key.includes(field.name));
    return convert ? [{ name: field.name, convert }] : [];
  });
  return (row) => {
    for (const { name, convert } of parts) {
      const value = row[name];
      if (value !== null && value !== undefined) row[name] = convert(value);
    }
  };
}
