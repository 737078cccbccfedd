import { Refusal } from '../views/refusal.ts';
import type { ErrorReply } from '../views/refusal-body.ts';
import { API_ROOT, type Operation, type PathValues, routes, takesSource } from './routes.ts';

export interface ClientOptions {
  /** The server's address. A page that the server gave needs none. */
  url?: string;
  /** An API token. A page uses its session instead. */
  token?: string;
  /** The Spring Batch source that the operator and the explorer work on. */
  source?: string;
  /** Sent with every request. */
  headers?: Record<string, string>;
  /** In place of the global `fetch`. */
  fetch?(request: Request): Promise<Response>;
}

export interface Sending {
  query?: object;
  json?: unknown;
  bytes?: ReadableStream<Uint8Array>;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export interface Transport {
  urlOf<Op extends Operation>(operation: Op, values: PathValues<Op>, query?: object): string;
  call<Op extends Operation, Reply>(operation: Op, values: PathValues<Op>, sending?: Sending): Promise<Reply>;
}

/** Reads a reply whose status is 400 or above. One that a proxy wrote has no code, and counts as `unavailable`. */
export function refusalOf(status: number, text: string): Refusal {
  try {
    const { code, message, ...details } = (JSON.parse(text) as ErrorReply).error;
    if (code && message) return new Refusal(code, message, details);
  } catch {}
  return new Refusal('unavailable', `The reply (status ${status}) did not come from Batchyard. Check the address.`);
}

function queryString(query: object): string {
  const search = new URLSearchParams();
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values].flat()) if (value !== undefined) search.append(name, String(value));
  }
  const text = search.toString();
  return text && `?${text}`;
}

export function createTransport({ url = '', token, source, headers, fetch: send }: ClientOptions): Transport {
  const root = url.replace(/\/$/, '') + API_ROOT;

  const urlOf: Transport['urlOf'] = (operation, values, query = {}) => {
    const encoded = (_: string, name: string): string => encodeURIComponent(values[name as keyof typeof values]);
    return (
      root +
      routes[operation][1].replace(/\{(\w+)\}/g, encoded) +
      queryString(takesSource(operation) ? { ...query, source } : query)
    );
  };

  const call: Transport['call'] = async (operation, values, sending = {}) => {
    const { query, json, bytes, signal } = sending;
    const request = new Request(urlOf(operation, values, query), {
      method: routes[operation][0],
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...headers,
        ...sending.headers,
      },
      body: bytes ?? (json === undefined ? undefined : JSON.stringify(json)),
      signal,
      // To follow a redirect, fetch would keep a copy of all the bytes that it sends.
      ...(bytes && { duplex: 'half', redirect: 'error' }),
    });
    let response: Response;
    let text: string;
    try {
      response = await (send ?? fetch)(request);
      text = await response.text();
    } catch (error) {
      if (signal?.aborted) throw error;
      const { message } = ((error as Error).cause ?? error) as Error;
      throw new Refusal('unavailable', `The server${url && ` at ${url}`} does not answer: ${message}`);
    }
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    if (!response.ok || (text && !isJson)) throw refusalOf(response.status, text);
    return text ? JSON.parse(text) : undefined;
  };

  return { urlOf, call };
}
