import { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { RefusalBody } from '../../engine/views/refusal.ts';
import { refusalStatus } from '../../engine/views/refusal-status.ts';

export function refusalResponse(error: RefusalBody): Response {
  const headers = new Headers();
  if (error.code === 'not-signed-in') headers.set('www-authenticate', 'Bearer');
  // Or the server would read the rest of the body, to use the connection again.
  if (['too-large', 'not-signed-in', 'forbidden'].includes(error.code)) headers.set('connection', 'close');
  return Response.json({ error }, { status: refusalStatus[error.code], headers });
}

export interface Download {
  name: string;
  content: AsyncIterable<Uint8Array>;
  type?: string;
  bytes?: number;
}

/** Always an attachment, so that no file is ever shown as a page of this site. */
export function attachment({ name, content, type = 'application/octet-stream', bytes }: Download): Response {
  const stream = Readable.toWeb(Readable.from(content, { highWaterMark: 1 })) as ReadableStream<Uint8Array>;
  return new Response(stream, {
    headers: {
      'content-type': type,
      'content-disposition': contentDisposition(name),
      ...(bytes !== undefined && { 'content-length': String(bytes) }),
    },
  });
}

/** No content, or a redirect to `location`. */
export function withCookies(cookies: string[], location?: string): Response {
  const headers = new Headers(cookies.map((cookie): [string, string] => ['set-cookie', cookie]));
  if (location) headers.set('location', location);
  return new Response(null, { status: location ? 302 : 204, headers });
}
