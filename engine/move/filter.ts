import { FatalError } from '../define/errors.ts';
import type { Dialect } from '../io/sql/dialect.ts';
import { requireColumn, type Table } from '../io/sql/table.ts';

interface Condition {
  column: string;
  /** One of a fixed few, in SQL. */
  operator: string;
  values: unknown[];
}

const VALUE = String.raw`'(?:[^']|'')*'|-?\d+(?:\.\d+)?|true|false`;
const CONDITION = new RegExp(
  String.raw`\s*("(?:[^"]|"")+"|[\p{L}_][\p{L}\d_$]*(?![\p{L}\d_$]))\s*(?:(is(?:\s+not)?\s+null)|` +
    String.raw`(<=|>=|<>|!=|[=<>]|(?:not\s+)?like)\s*(${VALUE})|((?:not\s+)?in)\s*\(((?:\s*(?:${VALUE})\s*,)*\s*(?:${VALUE})\s*)\))` +
    String.raw`\s*(?:$|\band\b(?!\s*$))`,
  'iuy',
);

function readValue(text: string): unknown {
  if (text[0] === "'") return text.slice(1, -1).replaceAll("''", "'");
  if (/^[tf]/i.test(text)) return /^t/i.test(text);
  return text.includes('.') ? text : BigInt(text);
}

/** Reads a filter such as `status = 'paid' and total >= 100`. It looks like SQL, but none of its text reaches a database. */
export function parseFilter(text: string): Condition[] {
  const conditions: Condition[] = [];
  for (let at = 0; text.slice(at).trim() !== ''; at = CONDITION.lastIndex) {
    CONDITION.lastIndex = at;
    const [, name, isNull, compares, one, within, several] = CONDITION.exec(text) ?? [];
    if (!name) {
      throw new FatalError(
        `Cannot read the filter from "${text.slice(at).trim().slice(0, 40)}" on. Join conditions with "and", ` +
          "each like status = 'paid', total >= 100, name like 'A%', region in ('north', 'south') or note is null.",
      );
    }
    conditions.push({
      column: name[0] === '"' ? name.slice(1, -1).replaceAll('""', '"') : name,
      operator: String(isNull ?? compares ?? within)
        .toUpperCase()
        .replace(/\s+/g, ' '),
      values: ((one ?? several)?.match(new RegExp(VALUE, 'giu')) ?? []).map(readValue),
    });
  }
  return conditions;
}

/** Conditions that all hold, and the values of their placeholders. */
export class Where {
  readonly values: unknown[] = [];
  readonly #parts: string[] = [];
  readonly #dialect: Dialect;

  constructor(dialect: Dialect, table: Table, filter = '') {
    this.#dialect = dialect;
    for (const { column, operator, values } of parseFilter(filter)) {
      const marks = values.map((value) => this.bind(value)).join(', ');
      const name = dialect.quote(requireColumn(table, column).name);
      this.and(`${name} ${operator} ${operator.endsWith('IN') ? `(${marks})` : marks}`);
    }
  }

  bind(value: unknown): string {
    return this.#dialect.placeholder(this.values.push(value) - 1);
  }

  and(condition: string): this {
    this.#parts.push(`(${condition})`);
    return this;
  }

  toString(): string {
    return this.#parts.length > 0 ? `WHERE ${this.#parts.join(' AND ')}` : '';
  }
}
