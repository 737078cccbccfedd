import { z } from 'zod';
import { FatalError } from '../define/errors.ts';
import { defineJob, type JobDefinition } from '../define/job.ts';
import type { Change } from '../io/feed/change.ts';
import { changeFeed } from '../io/feed/reader.ts';
import { atSource, requireLogicalLog, sourceAddress } from '../io/feed/slot.ts';
import { findTables } from '../io/feed/tables.ts';
import { changeWriter } from '../io/feed/writer.ts';
import { describeTable, findColumn, type Table } from '../io/sql/table.ts';
import { type Field, fieldOf, typeIn } from './column-types.ts';
import type { Connections } from './connections.ts';
import { adjustable, ROUND } from './parameters.ts';
import { patiently } from './patiently.ts';
import { type Row, repeatedNames } from './plan.ts';
import { Target } from './target.ts';
import { converter } from './values.ts';

const OWN = {
  tables: z
    .array(z.string().trim().min(1).max(600))
    .min(1)
    .max(200)
    .refine(
      (all) => !all.some((entry) => /(^|\.)batchyard_/i.test(namesIn(entry).to)),
      'Names that begin with batchyard_ are taken',
    )
    .meta({ title: 'Tables', description: 'Each is "name" or "name as target_name". Put parents before children' }),
  create: z.boolean().default(false).meta(adjustable('Create the targets', 'Those that do not exist')),
  replace: z.boolean().default(false).meta(adjustable('Empty the targets first', 'Otherwise they must be empty')),
  round: ROUND,
};

type Parameters = z.output<z.ZodObject<typeof OWN>> & { from: string; to: string };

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

function namesIn(entry: string): { from: string; to: string } {
  const [from = '', to = from] = entry.split(/\s+as\s+/i);
  return { from, to };
}

/** Throws if the source cannot be followed, before anything in the target is touched. */
function findRoutes(connections: Connections, { from, to, tables }: Parameters): Promise<Route[]> {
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

async function problemsOf(route: Route, { create, replace }: Parameters): Promise<string[]> {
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

async function prepareTargets(connections: Connections, parameters: Parameters): Promise<void> {
  const routes = await findRoutes(connections, parameters);
  const problems = repeatedNames(routes.map(({ toTable }) => toTable)).map((text) => text.replace('columns', 'tables'));
  for (const route of routes) problems.push(...(await problemsOf(route, parameters)));
  if (problems.length > 0) throw new FatalError(problems.join('\n'));
  for (const { fields, key, target, existing } of routes) {
    const typed = fields.map((field) => ({ ...field, type: typeIn(target.brand, field, key.includes(field.name)) }));
    if (!existing) await target.create(typed, key);
    else if (parameters.replace) await target.write((connection) => connection.script(`DELETE FROM ${existing.sql}`));
  }
}

/** Changes a row in place, so that each value arrives unchanged or is refused, as in a copy. */
function converting({ fields, key, target, existing }: Route, round: boolean): (row: Row) => void {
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

export function changeFeedJob(connections: Connections): JobDefinition {
  const ends = {
    from: connections.parameter('read').meta({ title: 'From' }),
    to: connections.parameter('write').meta({ title: 'To' }),
  };
  const converters = new WeakMap<Parameters, Map<string, (row: Row) => void>>();

  return defineJob({
    name: 'change-feed',
    description: 'Copies PostgreSQL tables to another connection, and then applies every change until it is stopped.',
    parameters: z.object({ ...ends, ...OWN }),
    autoRestarts: 10,
    steps: (step) => [
      step.tasklet('prepare', (scope) => patiently(scope, () => prepareTargets(connections, scope.parameters))),
      step
        .chunk('follow')
        .read((scope) => {
          const { parameters } = scope;
          const tables = parameters.tables.map((entry) => namesIn(entry).from);
          const feed = changeFeed({ url: connections.url(parameters.from, 'read'), tables });
          // Not before `open`: abandoning the run must drop the slot even if the tables are gone.
          const open: typeof feed.open = async (position, session) => {
            const routes = await patiently(scope, () => findRoutes(connections, parameters));
            converters.set(
              parameters,
              new Map(routes.map((route) => [route.name, converting(route, parameters.round)])),
            );
            await feed.open(position, session);
          };
          return { ...feed, open };
        })
        .process((change: Change, { parameters }) => {
          const convert = converters.get(parameters)?.get(change.table);
          if ('key' in change) convert?.(change.key);
          if ('row' in change) convert?.(change.row);
          return change;
        })
        .write(({ parameters }) => {
          const targets = new Map(parameters.tables.map(namesIn).map(({ from, to }) => [from, to]));
          return changeWriter({
            url: connections.url(parameters.to, 'write'),
            table: (name) => targets.get(name) as string,
            round: parameters.round,
          });
        }),
    ],
  });
}
