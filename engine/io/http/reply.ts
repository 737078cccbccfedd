import { FatalError } from '../../define/errors.ts';
import { parseExactly } from '../formats/json/text.ts';

const SHOWN_CHARACTERS = 300;
const SEARCHED_BYTES = 1 << 14;

export interface Reply {
  /** The method and the URL without its query, for messages. */
  call: string;
  status: number;
  headers: Headers;
  bytes: Buffer;
}

/** The limit counts bytes as they are after decompression. */
export async function readReply(call: string, { status, headers, body }: Response, maxBytes: number): Promise<Reply> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += piece.length;
    if (size > maxBytes) {
      throw new FatalError(
        `The reply to ${call} is larger than ${maxBytes.toLocaleString('en')} bytes. ` +
          'Ask for smaller pages, or raise `maxReplyBytes`.',
      );
    }
    pieces.push(piece);
  }
  return { call, status, headers, bytes: Buffer.concat(pieces) };
}

/** Throws unless the reply is JSON in the encoding that it declares. */
export function jsonOf({ headers, bytes }: Reply): unknown {
  const [, encoding = 'utf-8'] = /charset="?([\w-]+)/i.exec(headers.get('content-type') ?? '') ?? [];
  return parseExactly(new TextDecoder(encoding, { fatal: true }).decode(bytes));
}

export function excerpt(bytes: Buffer, secrets: readonly string[]): string {
  const hidden = secrets.reduce(
    (text, secret) => text.replaceAll(secret, '***'),
    bytes.toString('utf8', 0, SEARCHED_BYTES),
  );
  const line = hidden.replace(/\s+/g, ' ').trim();
  return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}…` : line;
}

/** A date counts from the server's own clock, where the reply gives that. */
export function retryAfterSeconds(headers: Headers): number | undefined {
  const asked = headers.get('retry-after') ?? '';
  if (/^\d+(\.\d+)?$/.test(asked)) return Number(asked);
  const wait = Date.parse(asked) - (Date.parse(headers.get('date') ?? '') || Date.now());
  return Number.isNaN(wait) ? undefined : Math.max(wait / 1000, 0);
}
