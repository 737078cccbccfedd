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

/**
 * The server's set-up for a COPY grows with the square of its first thousand rows, and is a quarter of its work on a
 * chunk of that size. Several short ones are quicker, unless the chunk is so long that one set-up counts for little.
 */
const SHORT_COPY_ROWS = 350;
const LONG_COPY_ROWS = 2000;

/** COPYs of these rows, if they do just what an INSERT of them would. */
export function copyStatements(table: Table, rows: Rows, inParts: boolean): Statement[] | undefined {
  const { columns, cells } = rows;
  // COPY overrides GENERATED ALWAYS, and has no way to ask for a default in only some rows.
  const differs = columns.some(
    (column, place) => column.generated || (column.hasDefault && cells.some((row) => row[place] === undefined)),
  );
  if (differs || !table.plain) return undefined;
  const text = `COPY ${table.sql} (${columns.map(({ name }) => doubleQuote(name))}) FROM STDIN`;
  const size = inParts && cells.length < LONG_COPY_ROWS ? SHORT_COPY_ROWS : cells.length;
  return Array.from({ length: Math.ceil(cells.length / size) }, (_, part) => {
    const item = part * size;
    const items = Math.min(size, cells.length - item);
    return { text, values: [], data: encode(table, rows, item, item + items), item, items };
  });
}

/** COPY's text format, written straight into bytes. */
function encode(table: Table, { columns, cells }: Rows, from: number, to: number): Buffer {
  sink.length = 0;
  for (let index = from; index < to; index++) {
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
