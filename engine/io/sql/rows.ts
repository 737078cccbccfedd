import { inspect } from 'node:util';
import { DataError, FatalError } from '../../define/errors.ts';
import { rowBuilder } from '../table/row-shape.ts';
import type { ResultColumn } from './dialect.ts';
import { exactValue } from './exact-value.ts';
import { type Cell, type Column, type Rows, requireColumn, type Table } from './table.ts';

export function showValue(value: unknown): string {
  if (typeof value === 'bigint') return String(value);
  return inspect(value, { maxStringLength: 100, maxArrayLength: 10, depth: 1, breakLength: Number.POSITIVE_INFINITY });
}

/** Turns items into cells, in the columns that any of them has a value for. */
export function toRows(table: Table, items: readonly object[], round: boolean): Rows {
  const columns: Column[] = [];
  const places = new Map<string, number>();
  const cells: (Cell | undefined)[][] = new Array(items.length);
  // Items mostly have the keys of the one before, in the same order, which spares the look-up.
  const lastKeys: string[] = [];
  const lastPlaces: number[] = [];

  // Copies of one array all have the same layout in V8, whatever their first cell is.
  const blank: (Cell | undefined)[] = [undefined];

  const placeOf = (key: string): number => {
    const column = requireColumn(table, key);
    if (!columns.includes(column)) columns.push(column);
    if (columns.length > blank.length) blank.push(undefined);
    places.set(key, columns.indexOf(column));
    return columns.indexOf(column);
  };

  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Record<string, unknown>;
    if (typeof item !== 'object' || item === null || Array.isArray(item) || item instanceof Map) {
      throw new FatalError(`A row for "${table.name}" must be an object keyed by column, not ${showValue(item)}.`);
    }
    const row = blank.slice();
    let count = 0;
    for (const key in item) {
      const value = item[key];
      if (value === undefined) continue;
      if (lastKeys[count] !== key) {
        lastPlaces[count] = places.get(key) ?? placeOf(key);
        lastKeys[count] = key;
      }
      const place = lastPlaces[count++] as number;
      const column = columns[place] as Column;
      if (row[place] !== undefined) throw new FatalError(`A row has two values for the column "${column.name}".`);
      try {
        const cell = exactValue(value, column, round);
        row[place] = column.adapt === undefined || cell === null ? cell : column.adapt(cell, round);
      } catch (error) {
        const place = `the column "${column.name}" of "${table.name}"`;
        if (!(error instanceof DataError)) throw new FatalError(`Cannot fill ${place}: ${error}`, { cause: error });
        throw new DataError(`The value ${showValue(value)} for ${place} ${error.message}.`, { itemIndex: index });
      }
    }
    if (count === 0) throw new DataError(`A row for "${table.name}" has no values.`, { itemIndex: index });
    cells[index] = row;
  }
  return { columns, cells };
}

function distinctNames(columns: readonly ResultColumn[]): string[] {
  const names = columns.map((column) => column.name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated === undefined) return names;
  throw new FatalError(`The query gives two columns named "${repeated}". Rename one of them with AS.`);
}

/** As `objectMaker`, but compiled, which pays only over many rows. */
export function fastObjectMaker(columns: readonly ResultColumn[]): (raw: readonly unknown[]) => object {
  const parts = distinctNames(columns).map((name, index) => {
    const decode = columns[index]?.decode;
    return { name, index, prepare: decode && ((raw: unknown) => (raw === null ? null : decode(raw as never))) };
  });
  return rowBuilder(parts) as (raw: readonly unknown[]) => object;
}

/** Gives a function that makes a job's object of one row of a result. */
export function objectMaker<Row>(columns: readonly ResultColumn[]): (raw: readonly unknown[]) => Row {
  const names = distinctNames(columns);
  const decoders = columns.map((column) => column.decode);
  const blank = Object.fromEntries(names.map((name) => [name, null]));
  return (raw) => {
    const row: Record<string, unknown> = { ...blank };
    for (let index = 0; index < names.length; index++) {
      const value = raw[index];
      const decode = decoders[index];
      if (value !== null) row[names[index] as string] = decode === undefined ? value : decode(value as never);
    }
    return row as Row;
  };
}

/** The values of a job's own statement, whose columns are unknown. `arrays` is what the database makes of an array. */
export function toParameters(values: readonly unknown[], arrays: 'array' | 'json'): Cell[] {
  return values.map((value, index) => {
    try {
      return exactValue(value, { kind: Array.isArray(value) ? arrays : 'other', limit: undefined }, false);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      throw new DataError(`Value ${index + 1} of the statement, ${showValue(value)}, ${error.message}.`);
    }
  });
}
