import type { z } from 'zod';
import type { Operation, PathValues } from '../../engine/client/routes.ts';
import type { Role } from '../../engine/views/access.ts';
import type { Acting, Host } from './host.ts';

interface Parsed<Path, Query, Body> {
  path: Path;
  query: Query;
  body: Body;
  request: Request;
  /** The IP address that the request came from. */
  address: string;
  host: Host;
}

interface Shape<Query, Body, Reply> {
  summary: string;
  description?: string;
  query?: z.ZodType<Query> & z.ZodObject;
  /** The query is another party's, and may hold more than the schema names. */
  foreignQuery?: true;
  /** Request headers that it reads, each with its meaning. */
  headers?: Record<string, string>;
  /** With `bytes`, the handler reads the request's stream. */
  body?: z.ZodType<Body> | 'bytes';
  /** A schema of JSON, the media type of a download, or null for no content. */
  reply: z.ZodType<Reply> | string | null;
  /** The default is 200, or 204 for no content. */
  status?: number;
}

/** `role` is the least that may call it. What a viewer may call must say what a viewer gets of the reply. */
type Handling<Call, Reply> =
  | { role: 'anyone'; handle(call: Call): Promise<Reply | Response> }
  | { role: 'viewer'; handle(call: Call & Acting): Promise<Reply | Response>; forViewer(reply: Reply): Reply }
  | { role: Exclude<Role, 'viewer'>; handle(call: Call & Acting): Promise<Reply | Response> };

export type Endpoint = { operation: Operation } & Shape<unknown, unknown, unknown> &
  Handling<Parsed<unknown, unknown, unknown>, unknown>;

/** All that is known of an endpoint. Validation, the access check and the OpenAPI document each read it. */
export function endpoint<Op extends Operation, Query = undefined, Body = undefined, Reply = void>(
  operation: Op,
  declaration: Shape<Query, Body, Reply> & Handling<Parsed<PathValues<Op>, Query, Body>, NoInfer<Reply>>,
): Endpoint {
  return { operation, ...declaration };
}
