import type { Readable } from 'node:stream';
import type pg from 'pg';
import { Parser } from 'pg-protocol/dist/parser.js';

const [DATA_ROW, COPY_DATA] = [68, 100];
/** In a longer row the calls count for little, and a second look at every byte for more. */
const MAX_SHORT_ROW_BYTES = 4096;
/** As much as one read of the socket brings. */
const SHARED_TEXT_BYTES = 64 * 1024;

type PacketReader = (this: Parser, offset: number, code: number, length: number, bytes: Buffer) => object;

const stock: PacketReader = Reflect.get(Parser.prototype, 'handlePacket');

/** pg calls into Node to decode each cell, which is a third of the time of an export. Here a row needs about one call. */
const handlePacket: PacketReader = function (offset, code, length, bytes) {
  if (code !== DATA_ROW || length > MAX_SHORT_ROW_BYTES) return stock.call(this, offset, code, length, bytes);
  const text = bytes.toString('latin1', offset, offset + length - 4);
  const fields: (string | null)[] = new Array(bytes.readInt16BE(offset));
  for (let index = 0, at = offset + 2; index < fields.length; index++) {
    const size = bytes.readInt32BE(at);
    const start = at + 4;
    let bits = 0;
    for (at = start; at < start + size; at++) bits |= bytes[at] as number;
    if (size < 0) fields[index] = null;
    else fields[index] = bits < 128 ? text.slice(start - offset, at - offset) : bytes.toString(undefined, start, at);
  }
  return { name: 'dataRow', length, fieldCount: fields.length, fields };
};

/** Call it before the client connects. */
export function parseRowsQuickly({ connection }: pg.Client): void {
  /** What the socket has just brought, from its first line of a COPY on. Slices of it cost far less than copies. */
  let copied: { text: string; from: number } | undefined;
  const orLine: PacketReader = function (offset, code, length, bytes) {
    if (code !== COPY_DATA) return handlePacket.call(this, offset, code, length, bytes);
    const end = offset + length - 4;
    if (!copied || end > copied.from + copied.text.length) {
      copied = { text: bytes.toString('latin1', offset, Math.max(end, offset + SHARED_TEXT_BYTES)), from: offset };
    }
    return { name: 'copyData', line: copied.text.slice(offset - copied.from, end - copied.from) };
  };
  const parser = Object.assign(new Parser(), { handlePacket: orLine }) as object as Parser;
  const parse = (bytes: Buffer): void => {
    parser.parse(bytes, emit);
    copied = undefined;
  };
  const emit = (message: { name: string }): unknown =>
    connection.emit(message.name === 'error' ? 'errorMessage' : message.name, message);
  Object.assign(connection, {
    attachListeners: (stream: Readable) => stream.on('data', parse),
  });
}
