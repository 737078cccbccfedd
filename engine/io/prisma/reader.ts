import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { aFunction, checkOptions, optionsOf } from '../../define/check-options.ts';
import { errorKind } from '../../define/error-kind.ts';
import { FatalError } from '../../define/errors.ts';
import type { Reader } from '../../define/reader.ts';
import { suggest } from '../../define/suggest.ts';
import { type KeysetPosition, KeysetReader, type KeysetSource, showKey } from '../keyset-reader.ts';
import { reason } from '../sql/errors.ts';
import { badKey } from '../sql/key-check.ts';
import { NAMES } from '../sql/table.ts';
import { translated } from './errors.ts';

/** A model of any generated client, such as `prisma.sale`. */
export interface PrismaModelLike {
  fields: object;
  findMany(args?: never): PromiseLike<unknown[]>;
}

/** The arguments that fetch one page. */
export interface PrismaPage {
  where: Record<never, never>;
  orderBy: Record<never, never>[];
  take: number;
  skip: number;
}

type TypesOf<Model> = Model extends { [key: symbol]: { types: infer Types } } ? Types : never;
type WhereOf<Model> =
  TypesOf<Model> extends { operations: { findMany: { args: { where?: infer Where } } } } ? Where : object;
type RowOf<Model> = TypesOf<Model> extends { payload: { scalars: infer Row } } ? Row : Record<string, unknown>;

export interface PrismaReaderOptions<Model, Item> {
  model: Model;
  /** The fields to read in the order of, which together are unique and never null. The default is `id`. */
  key?: (keyof RowOf<Model> & string) | readonly (keyof RowOf<Model> & string)[];
  where?: WhereOf<Model>;
  /** For `select` or `include`: `(page) => prisma.sale.findMany({ ...page, include: { customer: true } })`. */
  find?(page: PrismaPage): PromiseLike<Item[]>;
  /** Rows for each query. By default it follows from how wide they are. */
  pageSize?: number;
}

/** The client makes several copies of each row. In a larger page they live long enough to fill the heap. */
const PAGE_BYTES = 160 * 1024;

type Row = Record<string, unknown>;

interface Delegate {
  fields: Record<string, { modelName: string; isEnum?: boolean }>;
  findMany(args: object): Promise<Row[]>;
  count(args: object): Promise<Record<string, number>>;
  groupBy(args: object): Promise<Row[]>;
}

const OPTIONS = optionsOf({
  model: z.custom((model) => typeof Object(model).findMany === 'function', 'Expected a model, such as prisma.sale'),
  key: NAMES.optional(),
  where: z.unknown().optional(),
  find: aFunction.optional(),
  pageSize: z.int().min(1).optional(),
});

/** Reads a model through the job's own Prisma client, in the order of a unique key. */
export function prismaReader<Model extends PrismaModelLike, Item = RowOf<Model>>(
  options: PrismaReaderOptions<Model, Item>,
): Reader<Item, KeysetPosition> {
  checkOptions(OPTIONS, options, 'prismaReader');
  const model = options.model as unknown as Delegate;
  const key = [options.key ?? 'id'].flat() as string[];
  const where: object = options.where ?? {};
  const name = `model ${Object.values(model.fields)[0]?.modelName}`;
  const orderBy = key.map((field) => ({ [field]: 'asc' }));
  const find = (options.find ?? ((page) => model.findMany(page))) as (page: PrismaPage) => Promise<Row[]>;

  const ask = async <T>(query: () => PromiseLike<T>): Promise<T> => {
    try {
      return await query();
    } catch (error) {
      const cause = translated(error);
      throw errorKind(cause) === 'transient'
        ? cause
        : new FatalError(`Cannot read ${name}: ${reason(cause)}`, { cause: error });
    }
  };

  const keyOf = (row: Row): Row =>
    Object.fromEntries(
      key.map((field) => {
        const value = row[field];
        if (value === undefined) throw new FatalError(`The rows of ${name} must include the key "${field}".`);
        if (value instanceof Uint8Array || value instanceof Date) return [field, structuredClone(value)];
        // A Decimal.
        return [field, typeof value === 'object' ? String(value) : value];
      }),
    );

  let previous: Row | undefined;
  const source: KeysetSource<Row, Item> = {
    name,
    pageBytes: PAGE_BYTES,
    keyOf,
    batchOf: (rows) => ({ items: rows as Item[] }),

    async open() {
      const fields = Object.keys(model.fields);
      const unknown = key.find((field) => !fields.includes(field));
      if (unknown) throw new FatalError(`The key "${unknown}" is no field of ${name}. ${suggest(unknown, fields)}`);
      return key;
    },

    // A client does not say which fields are unique, so the data is asked.
    async survey() {
      const select = Object.fromEntries(['_all', ...key].map((field) => [field, true]));
      const { _all: total = 0, ...counts } = await ask(() => model.count({ where, select }));
      if (Object.values(counts).some((count) => count < total)) {
        throw badKey(name, key, 'it is null in some rows', 'Choose fields that always have a value.');
      }
      const having = { [key[0] as string]: { _count: { gt: 1 } } };
      const [repeated] = await ask(() => model.groupBy({ by: key, where, having, orderBy, take: 1 }));
      if (!repeated) return total;
      throw badKey(
        name,
        key,
        `several rows have ${showKey(keyOf(repeated))}`,
        'Add a field that makes the key unique.',
      );
    },

    async page({ after, upTo }, take, skip) {
      const AND = [where, ...(after ? compare(key, 'gt', after) : []), ...(upTo ? compare(key, 'lte', upTo) : [])];
      const rows = await ask(() => find({ where: { AND }, orderBy, take, skip }));
      // A page that ignores `where` begins as the one before, and a rounded key brings its own row back.
      const first = rows[0] && keyOf(rows[0]);
      const start = previous;
      previous = skip === 0 ? first : undefined;
      const repeats = (row: Row | undefined): boolean => isDeepStrictEqual(first, row);
      if (!after || !first || !(repeats(start) || repeats(after))) return rows;
      throw new FatalError(
        `Cannot page ${name}: rows up to ${showKey(after)} came again. Either \`find\` replaces the page's \`where\`, ` +
          'or the key is a time with more digits than a Date holds.',
      );
    },
  };
  return new KeysetReader(source, options.pageSize);
}

/** The first condition repeats a part of the second, in a form that an index can serve. */
function compare(key: readonly string[], operator: 'gt' | 'lte', bound: Row): object[] {
  const strict = operator.slice(0, 2);
  const cases = key.map((field, last) => ({
    ...Object.fromEntries(key.slice(0, last).map((earlier) => [earlier, bound[earlier]])),
    [field]: { [last === key.length - 1 ? operator : strict]: bound[field] },
  }));
  const [first = ''] = key;
  return key.length === 1 ? cases : [{ [first]: { [`${strict}e`]: bound[first] } }, { OR: cases }];
}
