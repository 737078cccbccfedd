import type { Readable } from 'node:stream';
import type pg from 'pg';
import { Parser } from 'pg-protocol/dist/parser.js';

const [DATA_ROW, COPY_DATA] = [68, 100];
/** In a longer row the calls count for little, and a second look at every byte for more. */
const MAX_SHORT_ROW_BYTES = 4096;
/** Slices of one string cost far less than copies. Each keeps it alive, so it is not large. */
const SHARED_TEXT_BYTES = 8 * 1024;

type Row = (string | null)[];
type Message = { name: string; fields?: Row };
type PacketReader = (this: Parser, offset: number, code: number, length: number, bytes: Buffer) => Message | undefined;

/** What an `Exchange` gets in place of a message for each row. A line of a COPY has a character for each byte. */
export interface RowsMessage {
  rows: (Row | string)[];
}

const stock: PacketReader = Reflect.get(Parser.prototype, 'handlePacket');

/**
 * pg calls into Node to decode each cell, and passes each row through several listeners, which is half the time of an
 * export. Here neighbouring rows share one call and one message. Call it before the client connects.
 */
export function parseRowsQuickly({ connection }: pg.Client): void {
  let rows: RowsMessage['rows'] = [];
  /** The bytes from `textStart` on, as Latin-1. */
  let [text, textStart] = ['', 0];

  const handlePacket: PacketReader = function (offset, code, length, bytes) {
    const end = offset + length - 4;
    if (code !== COPY_DATA && (code !== DATA_ROW || length > MAX_SHORT_ROW_BYTES)) {
      const message = stock.call(this, offset, code, length, bytes) as Message;
      return code === DATA_ROW ? void rows.push(message.fields as Row) : message;
    }
    if (end > textStart + text.length) {
      text = bytes.toString('latin1', offset, Math.max(end, offset + SHARED_TEXT_BYTES));
      textStart = offset;
    }
    rows.push(
      code === DATA_ROW ? cellsOf(bytes, offset, text, textStart) : text.slice(offset - textStart, end - textStart),
    );
    return undefined;
  };
  const passRows = (): void => {
    if (rows.length > 0) connection.emit('dataRow', { rows } satisfies RowsMessage);
    rows = [];
  };
  const pass = (message: Message | undefined): void => {
    if (!message) return;
    passRows();
    connection.emit(message.name === 'error' ? 'errorMessage' : message.name, message);
  };
  const parser = Object.assign(new Parser(), { handlePacket }) as object as Parser;
  const parse = (bytes: Buffer): void => {
    parser.parse(bytes, pass);
    passRows();
    [text, textStart] = ['', -1];
  };
  Object.assign(connection, { attachListeners: (stream: Readable) => stream.on('data', parse) });
}

function cellsOf(bytes: Buffer, offset: number, text: string, textStart: number): Row {
  const cells: Row = new Array(bytes.readInt16BE(offset));
  for (let index = 0, at = offset + 2; index < cells.length; index++) {
    // The row is short, so two bytes hold the size. That of NULL is -1.
    const size = (((bytes[at + 2] as number) << 24) >> 16) | (bytes[at + 3] as number);
    const start = at + 4;
    let bits = 0;
    for (at = start; at < start + size; at++) bits |= bytes[at] as number;
    if (size < 0) cells[index] = null;
    else
      cells[index] = bits < 128 ? text.slice(start - textStart, at - textStart) : bytes.toString(undefined, start, at);
  }
  return cells;
}
