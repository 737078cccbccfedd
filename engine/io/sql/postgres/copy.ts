import { DataError } from '../../../define/errors.ts';
import { doubleQuote, type Statement } from '../dialect.ts';
import type { Rows, Table } from '../table.ts';

const [TAB, NEWLINE, BACKSLASH] = [9, 10, 92];
/** Room for a separator and any number, boolean or NULL. */
const SMALL_CELL_BYTES = 64;
/** From this length on, the native encoder is faster than a loop. */
const LONG_TEXT = 96;
const SPECIAL = /[\0\t\n\r\\]/;
const ESCAPES: Record<number, number> = { 9: 116, 10: 110, 13: 114, 92: 92 };

let scratch = Buffer.allocUnsafe(0);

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
  let bytes = scratch;
  let at = 0;
  for (let index = 0; index < cells.length; index++) {
    const row = cells[index] as Rows['cells'][number];
    for (let place = 0; place < columns.length; place++) {
      const cell = row[place];
      let text: string | undefined;
      if (typeof cell === 'string') text = cell;
      else if (typeof cell !== 'object') text = cell?.toString();
      else if (cell !== null) text = `\\x${Buffer.from(cell.buffer, cell.byteOffset, cell.length).toString('hex')}`;

      const needed = at + SMALL_CELL_BYTES + (text === undefined ? 0 : text.length * 3);
      if (needed > bytes.length) bytes = Buffer.concat([bytes.subarray(0, at)], needed * 2);
      if (text === undefined) {
        bytes[at++] = BACKSLASH;
        bytes[at++] = 78;
      } else if (text.length >= LONG_TEXT && !SPECIAL.test(text)) {
        at += bytes.write(text, at);
      } else {
        at = writeEscaped(bytes, at, text);
        if (at < 0) {
          const column = `the column "${columns[place]?.name}" of "${table.name}"`;
          const message = `The value for ${column} holds a NUL character, which PostgreSQL cannot store.`;
          throw new DataError(message, { itemIndex: index });
        }
      }
      bytes[at++] = TAB;
    }
    bytes[at - 1] = NEWLINE;
  }
  if (bytes.length <= 1 << 23) scratch = bytes;
  return Buffer.from(bytes.subarray(0, at));
}

/** Writes well-formed text as UTF-8, and gives the position after it, or -1 if it holds a NUL. */
function writeEscaped(bytes: Buffer, from: number, text: string): number {
  let at = from;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x80) {
      if (code > 13 && code !== BACKSLASH) bytes[at++] = code;
      else if (code === 0) return -1;
      else {
        if (code in ESCAPES) bytes[at++] = BACKSLASH;
        bytes[at++] = ESCAPES[code] ?? code;
      }
    } else if (code < 0x800) {
      bytes[at++] = 0xc0 | (code >> 6);
      bytes[at++] = 0x80 | (code & 0x3f);
    } else if (code < 0xd800 || code > 0xdfff) {
      bytes[at++] = 0xe0 | (code >> 12);
      bytes[at++] = 0x80 | ((code >> 6) & 0x3f);
      bytes[at++] = 0x80 | (code & 0x3f);
    } else {
      at += bytes.write(text.slice(index, ++index + 1), at);
    }
  }
  return at;
}
