import { FatalError } from '../../define/errors.ts';

export type Row = Record<string, unknown>;

/** The keys to write, in order; or the keys with the titles that the header gives them. */
export type ColumnList = readonly string[] | Readonly<Record<string, string>>;

/** The columns of a table that is being written: those that the job names, or else those of the first row. */
export class Columns {
  names: readonly string[] | undefined;
  readonly #titles: readonly string[] | undefined;
  readonly #values: unknown[] = [];

  constructor(given: ColumnList | undefined) {
    this.names = given && (Array.isArray(given) ? given : Object.keys(given));
    this.#titles = given && Object.values(given);
  }

  get titles(): readonly string[] | undefined {
    return this.#titles ?? this.names;
  }

  /** Goes back to the columns that the rows written so far have. */
  restore(names: readonly string[] | undefined): void {
    if (!this.#titles) this.names = names;
    else if (names && names !== this.names && JSON.stringify(names) !== JSON.stringify(this.names)) {
      throw new FatalError(
        `Earlier attempts wrote the columns ${names.join(', ')}, and the job now names others. Name those again, or ` +
          'abandon this run and launch a new one.',
      );
    }
  }

  /** The row's values in the order of the columns. The array is used again for the next row. */
  valuesOf(row: Row): unknown[] {
    if (typeof row !== 'object' || row === null) {
      throw new FatalError(`A row must be an object keyed by column, or an array of cells, and not a ${typeof row}.`);
    }
    if (Array.isArray(row)) return row;
    this.names ??= Object.keys(row);
    const { names } = this;
    const values = this.#values;
    // V8 reads the keys of a for-in loop from the row's layout, so rows like the first need no look-ups.
    let count = 0;
    for (const key in row) {
      if (key !== names[count]) return this.#lookUp(row, names);
      values[count++] = row[key];
    }
    return count === names.length && count === values.length ? values : this.#lookUp(row, names);
  }

  #lookUp(row: Row, names: readonly string[]): unknown[] {
    if (!this.#titles) {
      const known = new Set(names);
      const added = Object.keys(row).find((key) => !known.has(key) && row[key] !== undefined);
      if (added !== undefined) {
        throw new FatalError(
          `A row has the column "${added}", which the first row lacked, so the file has no place for it. List all ` +
            "columns in the writer's columns option, or give the first row every key.",
        );
      }
    }
    const values = this.#values;
    values.length = names.length;
    for (let index = 0; index < names.length; index++) {
      const name = names[index] as string;
      const value = row[name];
      const isInherited = (typeof value === 'function' || name === '__proto__') && !Object.hasOwn(row, name);
      values[index] = isInherited ? undefined : value;
    }
    return values;
  }
}
