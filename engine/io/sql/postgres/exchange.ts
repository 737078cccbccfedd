import type { Writable } from 'node:stream';
import pg from 'pg';
import type { Statement } from '../dialect.ts';
import type { RowsMessage } from './row-parser.ts';

/** The part of pg's protocol connection that a custom query drives. */
interface Wire {
  stream: Writable;
  query(text: string): void;
  parse(message: { name: string; text: string }): void;
  bind(message: { statement: string; values: readonly unknown[]; valueMapper(value: unknown): unknown }): void;
  describe(message: { type: 'P' }): void;
  execute(): void;
  close(message: { type: 'S'; name: string }): void;
  sendCopyFromChunk(data: Buffer): void;
  endCopyFrom(): void;
  sendCopyFail(message: string): void;
  sync(): void;
}

export interface Reply {
  /** Rows changed by each statement that completed. After an error, its length is the index of the failed one. */
  counts: number[];
  /** Of the last statement that has columns. */
  fields: pg.FieldDef[];
  rows: unknown[][];
  /** The output of a COPY, a character for each byte. */
  lines: string[];
  error?: Error;
}

/** The names under which statements are prepared on one connection. */
export class PreparedNames {
  static readonly #MAX = 100;
  readonly #names = new Map<string, string>();
  /** Known to exist, since an exchange that prepared them has succeeded. */
  readonly ready = new Set<string>();

  /** The empty name is PostgreSQL's unnamed statement. */
  of(text: string): string {
    if (!this.#names.has(text) && this.#names.size < PreparedNames.#MAX) {
      this.#names.set(text, `batchyard_${this.#names.size}`);
    }
    return this.#names.get(text) ?? '';
  }
}

export type Request =
  /** The simple protocol. The input of a COPY waits until the server asks for it, as poolers expect. */
  | { script: string; data?: Buffer }
  /** The extended protocol: everything goes out at once, and is one transaction unless one is open. */
  | { statements: readonly Statement[]; names?: PreparedNames; describe?: boolean };

const SHARED_WRITE_BYTES = 16 * 1024;
const CHANGED = /^(?:INSERT \d+|UPDATE|DELETE|MERGE|COPY) (\d+)$/;

/** One round trip. It extends pg's Query because pg pipelines no other class. */
export class Exchange extends pg.Query {
  readonly #request: Request;
  readonly #done: (reply: Reply) => void;
  readonly #reply: Reply = { counts: [], fields: [], rows: [], lines: [] };
  readonly #prepared = new Set<string>();

  constructor(request: Request, done: (reply: Reply) => void) {
    super('');
    this.#request = request;
    this.#done = done;
  }

  override submit = (connection: pg.Connection): void => {
    const wire = connection as unknown as Wire;
    const request = this.#request;
    if ('script' in request) {
      wire.query(request.script);
      return;
    }
    wire.stream.cork();
    let unnamed: string | undefined;
    for (const { text, values, data } of request.statements) {
      const name = request.names?.of(text) ?? '';
      if (name === '') {
        if (text !== unnamed) wire.parse({ name, text });
        unnamed = text;
      } else if (!request.names?.ready.has(name) && !this.#prepared.has(name)) {
        // An earlier exchange may have got this far or not. Closing what does not exist is no error.
        wire.close({ type: 'S', name });
        wire.parse({ name, text });
        this.#prepared.add(name);
      }
      wire.bind({ statement: name, values, valueMapper: toParameter });
      if (request.describe) wire.describe({ type: 'P' });
      wire.execute();
      if (data) sendCopy(wire, data);
    }
    wire.sync();
    // Small chunks that are made in one go share a write, which costs more than making one of them.
    // A query leaves at once, so that the server finds the next page while this one is processed.
    if (!request.describe && wire.stream.writableLength < SHARED_WRITE_BYTES) process.nextTick(uncork, wire);
    else uncork(wire);
  };

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#reply.fields = fields;
    this.#reply.rows = [];
  }

  handleDataRow({ rows }: RowsMessage): void {
    for (const row of rows) {
      if (typeof row === 'string') this.#reply.lines.push(row);
      else this.#reply.rows.push(row);
    }
  }

  handleCommandComplete({ text }: { text: string }): void {
    this.#reply.counts.push(Number(CHANGED.exec(text)?.[1] ?? 0));
  }

  handleCopyInResponse(wire: Wire): void {
    const request = this.#request;
    if ('script' in request && request.data) sendCopy(wire, request.data);
    else if ('script' in request || request.describe) {
      wire.sendCopyFail('Use tx.insert, which copies rows where it can.');
      // The server passed over the first Sync while it waited for data.
      if (!('script' in request)) wire.sync();
    }
  }

  handleError(error: Error): void {
    this.#done({ ...this.#reply, error });
  }

  handleReadyForQuery(): void {
    if ('statements' in this.#request) for (const name of this.#prepared) this.#request.names?.ready.add(name);
    this.#done(this.#reply);
  }
}

function uncork({ stream }: Wire): void {
  while (stream.writableCorked > 0) stream.uncork();
}

function sendCopy(wire: Wire, data: Buffer): void {
  const MESSAGE_BYTES = 1 << 20;
  for (let at = 0; at < data.length; at += MESSAGE_BYTES) wire.sendCopyFromChunk(data.subarray(at, at + MESSAGE_BYTES));
  wire.endCopyFrom();
}

function toParameter(cell: unknown): unknown {
  if (cell === null || typeof cell === 'string') return cell;
  return cell instanceof Uint8Array ? Buffer.from(cell.buffer, cell.byteOffset, cell.length) : String(cell);
}
