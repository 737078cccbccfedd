/** A row as text. `undefined` stands for a large value that an update left alone, and that is not sent again. */
export type Tuple = (string | null | undefined)[];

export interface RelationColumn {
  name: string;
  type: number;
  /** Whether updates and deletes carry its old value. */
  identifies: boolean;
}

export type Message =
  /** `lsn` is where the transaction's commit begins in the log, and for `commit` where it ends. */
  | { tag: 'begin'; lsn: bigint; at: number }
  | { tag: 'commit'; lsn: bigint }
  | { tag: 'relation'; id: number; columns: RelationColumn[] }
  | { tag: 'insert' | 'update' | 'delete'; id: number; old?: Tuple; oldIsWhole: boolean; row?: Tuple }
  | { tag: 'truncate'; ids: number[] };

const ROW_TAGS = { I: 'insert', U: 'update', D: 'delete' } as const;
const EPOCH_MS = Date.UTC(2000, 0, 1);

/** PostgreSQL counts microseconds from the year 2000. */
export function timeAt(bytes: Buffer, at: number): number {
  return (bytes.readInt32BE(at) * 2 ** 32 + bytes.readUInt32BE(at + 4)) / 1000 + EPOCH_MS;
}

/** One message of version 1 of the pgoutput protocol. Gives nothing for those that a feed has no use for. */
export function parseMessage(bytes: Buffer, start: number): Message | undefined {
  const cursor = new Cursor(bytes, start);
  const tag = cursor.letter();
  switch (tag) {
    case 'B':
      return { tag: 'begin', lsn: bytes.readBigUInt64BE(start + 1), at: timeAt(bytes, start + 9) };
    case 'C':
      return { tag: 'commit', lsn: bytes.readBigUInt64BE(start + 10) };
    case 'R':
      return relation(cursor);
    case 'I':
    case 'U':
    case 'D': {
      const id = cursor.whole(4);
      const first = cursor.letter();
      const old = first === 'N' ? undefined : cursor.tuple();
      if (old && tag === 'U') cursor.letter();
      return { tag: ROW_TAGS[tag], id, old, oldIsWhole: first === 'O', row: tag === 'D' ? undefined : cursor.tuple() };
    }
    case 'T': {
      const [length, _options] = [cursor.whole(4), cursor.whole(1)];
      return { tag: 'truncate', ids: Array.from({ length }, () => cursor.whole(4)) };
    }
    default:
      return undefined;
  }
}

function relation(cursor: Cursor): Message {
  const [id, _schema, _name, _identity] = [cursor.whole(4), cursor.name(), cursor.name(), cursor.letter()];
  const columns = Array.from({ length: cursor.whole(2) }, () => {
    const [flags, name, type, _modifier] = [cursor.whole(1), cursor.name(), cursor.whole(4), cursor.whole(4)];
    return { name, type, identifies: flags % 2 === 1 };
  });
  return { tag: 'relation', id, columns };
}

class Cursor {
  readonly #bytes: Buffer;
  #at: number;

  constructor(bytes: Buffer, at: number) {
    this.#bytes = bytes;
    this.#at = at;
  }

  whole(size: 1 | 2 | 4): number {
    this.#at += size;
    return this.#bytes.readUIntBE(this.#at - size, size);
  }

  letter(): string {
    return String.fromCharCode(this.#bytes[this.#at++] as number);
  }

  name(): string {
    const text = this.#text(this.#bytes.indexOf(0, this.#at) - this.#at);
    this.#at++;
    return text;
  }

  tuple(): Tuple {
    const values: Tuple = [];
    for (let left = this.whole(2); left > 0; left--) {
      const kind = this.letter();
      values.push(kind === 't' ? this.#text(this.whole(4)) : kind === 'n' ? null : undefined);
    }
    return values;
  }

  #text(length: number): string {
    this.#at += length;
    return this.#bytes.toString('utf8', this.#at - length, this.#at);
  }
}
