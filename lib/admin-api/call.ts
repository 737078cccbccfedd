import type { Client } from '../../engine/client/index.ts';
import type { RefusalCode } from '../../engine/views/refusal.ts';

/** One request to Spring Batch Admin's API. */
export interface Call {
  request: Request;
  /** Batchyard's own API, as the caller may use it. Roles, job limits and the audit all come with it. */
  client: Client;
  /** The address that links begin with. */
  base: string;
  /** What the route's pattern has captured. */
  path: Record<string, string>;
  /** The query and the form. */
  values: URLSearchParams;
  /** Sends a request as the caller, for a reply that is not JSON. */
  get(url: string): Promise<Response>;
}

/** A `Map` is written as an object in its own order. A plain object would sort keys that are numbers. */
export type Body = Record<string, unknown>;

export interface Route {
  method: 'GET' | 'POST' | 'DELETE';
  /** As the home page lists it. `{name}` is one segment, `{id}` and its like are digits, and `{path}` is all the rest. */
  pattern: string;
  description: string;
  /** The console's page that stands for it, where it is asked for without `.json`. */
  page?(path: Call['path']): string;
  /** The code that each refusal has here. Any other keeps its own status and body. */
  errors?: Partial<Record<RefusalCode, string>>;
  handle(call: Call): Promise<Body | Response>;
}

/** An error that is answered with the status 200, beside whatever body could be made. */
export class AdminError extends Error {
  readonly code: string;
  readonly body: Body;

  constructor(code: string, message: string, body: Body = {}) {
    super(message);
    this.code = code;
    this.body = body;
  }
}

export function jsonOf(value: unknown): string {
  if (value instanceof Map) {
    const members = [...value].filter(([, member]) => member !== undefined);
    return `{${members.map(([key, member]) => `${JSON.stringify(String(key))}:${jsonOf(member)}`).join(',')}}`;
  }
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? jsonOf(new Map(Object.entries(value))) : JSON.stringify(value);
}

export function redirect(location: string): Response {
  return new Response(null, { status: 302, headers: { location } });
}
