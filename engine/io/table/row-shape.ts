import type { z } from 'zod';
import { numberOptionsOf } from '../cell/cell.ts';
import { EITHER_MARK } from '../cell/numbers.ts';
import { blankFor, innermost, layersOf, RecordError, show, validator } from '../input/schema.ts';
import { INVALID_BYTE, INVALID_BYTE_ADVICE } from '../input/window.ts';

/** A row that no schema has converted. */
export type TextRow = Record<string, string>;

/** Text; a number, from a workbook; or `null` for a cell that could not be read. */
export type Cell = string | number | null;

/** In a rejected record, holds what the row has beyond its columns, until an operator empties it. */
export const SURPLUS = '(extra cells)';

export interface RowRules {
  /** Cells that mean "no value", such as `-` or `n/a`. They are read as empty. */
  missing?: readonly string[];
  /** Takes the spaces off both ends of every cell. */
  trim?: boolean;
}

/** What the file has shown about itself. */
export interface RowTraits {
  /** A sheet holds numbers as well as text, and leaves out the empty cells at the end of a row. */
  isSheet?: boolean;
  hasDecimalCommas?: boolean;
}

/** The fields of an object schema, or of a union of them, by name. */
export function fieldsOf(schema: z.core.$ZodType | undefined): Map<string, z.core.$ZodType | undefined> {
  const def = schema && innermost(schema);
  if (def?.type === 'object') return new Map(Object.entries(def.shape));
  const names = def?.type === 'union' ? def.options.flatMap((option) => [...fieldsOf(option).keys()]) : [];
  return new Map(names.map((name) => [name, undefined]));
}

export function numberOptions(field: z.core.$ZodType | undefined): ReturnType<typeof numberOptionsOf> {
  return field && [...layersOf(field)].map(numberOptionsOf).find(Boolean);
}

export const isBlank = (cell: Cell | undefined): boolean => typeof cell === 'string' && cell.trim() === '';

type Prepare = (cell: string | number) => unknown;

const NO_SCHEMA = {};
const latestShapes = new WeakMap<object, { key: string; shape: RowShape<unknown> }>();

/** Makes items of rows that have these columns. A column without a name must stay empty. */
export class RowShape<Item> {
  readonly #names: readonly (string | undefined)[];
  readonly #unnamed: number[];
  readonly #fewestCells: number;
  readonly #isSheet: boolean;
  readonly #build: (cells: readonly Cell[]) => object;
  readonly #validate: (row: unknown) => Item;

  /** Partitions and the files of a glob share one shape, and with it the code that V8 has optimised for it. */
  static of<Item>(
    names: readonly (string | undefined)[],
    schema: z.ZodType | undefined,
    { missing, trim, isSheet, hasDecimalCommas }: RowRules & RowTraits,
  ): RowShape<Item> {
    const rules = { missing, trim, isSheet, hasDecimalCommas };
    const key = JSON.stringify([names, rules]);
    const latest = latestShapes.get(schema ?? NO_SCHEMA);
    const shape = latest?.key === key ? latest.shape : new RowShape(names, schema, rules);
    latestShapes.set(schema ?? NO_SCHEMA, { key, shape });
    return shape as RowShape<Item>;
  }

  private constructor(
    names: readonly (string | undefined)[],
    schema: z.ZodType | undefined,
    rules: RowRules & RowTraits,
  ) {
    this.#names = names;
    this.#unnamed = names.flatMap((name, index) => (name === undefined ? [index] : []));
    this.#fewestCells = names.findLastIndex((name) => name !== undefined) + 1;
    this.#isSheet = rules.isSheet === true;
    this.#validate = validator(schema, 'column');
    const fields = fieldsOf(schema);
    const def = schema && innermost(schema);
    const dropsOthers = def?.type === 'object' && !def.catchall;
    this.#build = rowBuilder(
      names.flatMap((name, index) => {
        if (name === undefined || (dropsOthers && !fields.has(name))) return [];
        return [{ name, index, prepare: preparation(name, fields.get(name), rules) }];
      }),
    );
  }

  /** `suspect` says that a cell may be unreadable or hold invalid bytes. */
  item(cells: Cell[], suspect: boolean): Item {
    if (this.#isSheet) this.#pad(cells);
    if (suspect || cells.length !== this.#names.length || this.#unnamed.length > 0) this.#check(cells);
    return this.#validate(this.#build(cells));
  }

  /** The row as an operator sees and corrects it. */
  record(cells: Cell[]): Record<string, Cell> {
    if (this.#isSheet) this.#pad(cells);
    const entries = this.#names.flatMap((name, index) => (name === undefined ? [] : [[name, cells[index] ?? null]]));
    const surplus = this.#surplus(cells);
    if (surplus.length > 0) entries.push([SURPLUS, JSON.stringify(surplus)]);
    return Object.fromEntries(entries);
  }

  #pad(cells: Cell[]): void {
    while (cells.length < this.#names.length) cells.push('');
  }

  #surplus(cells: readonly Cell[]): Cell[] {
    const stray = this.#unnamed.filter((index) => index < cells.length && !isBlank(cells[index]));
    return [...stray.map((index) => cells[index] as Cell), ...cells.slice(this.#names.length)];
  }

  #check(cells: readonly Cell[]): void {
    const surplus = this.#surplus(cells);
    if (surplus.length > 0 || cells.length < this.#fewestCells) {
      const counts = `the row has ${cells.length} ${cells.length === 1 ? 'cell' : 'cells'} for ${this.#names.length - this.#unnamed.length} columns`;
      if (surplus.length > 0) throw new RecordError(`${counts}, and ${show(surplus[0])} is left over`);
      const lacking = this.#names.slice(cells.length).find((name) => name !== undefined);
      throw new RecordError(`${counts}, and none for column ${lacking}`);
    }
    cells.forEach((cell, index) => {
      const column = `column ${this.#names[index]}`;
      if (cell === null) throw new RecordError(`${column} has no cell; give it a value, or empty text`);
      if (INVALID_BYTE.test(String(cell))) {
        throw new RecordError(`${column} holds ${show(cell)}: its bytes are ${INVALID_BYTE_ADVICE}`);
      }
    });
  }
}

/** Makes an item of what `RowShape.record` gave, with any corrections. */
export function reviver<Item>(schema: z.ZodType | undefined, rules: RowRules & RowTraits): (record: object) => Item {
  return (record) => {
    const { [SURPLUS]: surplus, ...row } = record as Record<string, Cell>;
    if (surplus && !isBlank(surplus)) {
      throw new RecordError(`the row has cells left over, ${surplus}; correct its columns, then empty "${SURPLUS}"`);
    }
    return RowShape.of<Item>(Object.keys(row), schema, { ...rules, isSheet: true }).item(Object.values(row), true);
  };
}

/** What must happen to a column's cells before the schema sees them. Most columns need nothing. */
function preparation(
  name: string,
  field: z.core.$ZodType | undefined,
  rules: RowRules & RowTraits,
): Prepare | undefined {
  const blank = field ? blankFor(field) : '';
  const number = numberOptions(field);
  const doubtsPoints = rules.hasDecimalCommas && number && !number.decimalMark;
  const missing = rules.missing && new Set(rules.missing);
  if (blank === '' && !missing && !rules.trim && !rules.isSheet && !doubtsPoints) return undefined;

  const takesNumbers = number || (field && innermost(field).type === 'number');
  return (cell) => {
    if (typeof cell !== 'string') return takesNumbers ? cell : String(cell);
    const bare = cell.trim();
    if (missing?.has(bare) || (bare === '' && blank !== '')) return blank;
    if (doubtsPoints && EITHER_MARK.test(bare)) {
      throw new RecordError(
        `column ${name} holds ${show(cell)}: the file has decimal commas, so the mark may set off decimals or ` +
          "thousands; give the cell's schema decimalMark: ','",
      );
    }
    return rules.trim ? bare : cell;
  };
}

/**
 * A statement for each column, which is several times as fast as a loop over them. Only numbers go into the source.
 * The names come from a user's file and stay values; the template owns them all, so `__proto__` too is just a name.
 */
export function rowBuilder(
  columns: { name: string; index: number; prepare?: Prepare }[],
): (cells: readonly Cell[]) => object {
  const template = Object.fromEntries(columns.map((column) => [column.name, column]));
  // V8 is quick only with names that it has interned, as those of `Object.keys` are.
  const [names, inOrder] = [Object.keys(template), Object.values(template)];
  const constants = inOrder.map((_, n) => `const name${n} = names[${n}], prepare${n} = columns[${n}].prepare;`);
  const stores = inOrder.map(
    ({ index, prepare }, n) => `row[name${n}] = ${prepare ? `prepare${n}` : ''}(cells[${index}]);`,
  );
  const source = `${constants.join('')} return (cells) => { const row = { ...template }; ${stores.join('')} return row; };`;
  return new Function('template', 'names', 'columns', source)(template, names, inOrder);
}
