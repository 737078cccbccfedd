import { DataError } from '../../../define/errors.ts';
import { ByteSink, stopsAt } from '../../output/byte-sink.ts';
import { doubleQuote, type Statement } from '../dialect.ts';
import type { Rows, Table } from '../table.ts';

const [TAB, NEWLINE, BACKSLASH, CAPITAL_N] = [9, 10, 92, 78];
/** From this length on, Node's encoder is faster than a loop. */
const LONG_TEXT = 96;
const STOPS = stopsAt('\0\t\n\r\\');
const SPECIAL = /[\t\n\r\\]/g;
const ESCAPES: Record<string, string> = { '\t': '\\t', '\n': '\\n', '\r': '\\r', '\\': '\\\\' };

const sink = new ByteSink();

/** A COPY of these rows, if that does just what an INSERT of them would. */
export function copyStatement(table: Table, rows: Rows): Statement | undefined {
  const { columns, cells } = rows;
  // COPY overrides GENERATED ALWAYS, and has no way to ask for a default in only some rows.
  const differs = columns.some(
    (column, place) => column.generated || (column.hasDefault && cells.some((row) => row[place] === undefined)),
  );
  if (differs || !table.plain) return undefined;
  const text = `COPY ${table.sql} (${columns.map(({ name }) => doubleQuote(name))}) FROM STDIN`;
  return { text, values: [], data: encode(table, rows), item: 0, items: cells.length };
}

/** COPY's text format, written straight into bytes. */
function encode(table: Table, { columns, cells }: Rows): Buffer {
  sink.length = 0;
  for (let index = 0; index < cells.length; index++) {
    const row = cells[index] as Rows['cells'][number];
    for (let place = 0; place < columns.length; place++) {
      if (place > 0) sink.byte(TAB);
      const cell = row[place];
      if (typeof cell === 'string') {
        if (cell.length < LONG_TEXT && sink.plain(cell, STOPS)) continue;
        if (cell.includes('\0')) {
          const column = `the column "${columns[place]?.name}" of "${table.name}"`;
          const message = `The value for ${column} holds a NUL character, which PostgreSQL cannot store.`;
          throw new DataError(message, { itemIndex: index });
        }
        sink.text(cell.replace(SPECIAL, (character) => ESCAPES[character] as string));
      } else if (typeof cell === 'number') {
        sink.number(cell);
      } else if (typeof cell === 'bigint') {
        sink.bigint(cell);
      } else if (cell === null || cell === undefined) {
        sink.byte(BACKSLASH);
        sink.byte(CAPITAL_N);
      } else {
        sink.text(typeof cell === 'object' ? `\\\\x${Buffer.from(cell).toString('hex')}` : cell.toString());
      }
    }
    sink.byte(NEWLINE);
  }
  return Buffer.from(sink.view());
}
