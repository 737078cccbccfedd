import { z } from 'zod';
import { takesSource } from '../../engine/client/routes.ts';
import type { Endpoint } from './endpoint.ts';
import type { Host } from './host.ts';
import { parseBody, parsePath, parseQuery } from './parse.ts';
import { identify, permit } from './permit.ts';
import { refusalResponse } from './respond.ts';
import { route } from './route.ts';

async function parseRest(
  { operation, query, foreignQuery, body }: Endpoint,
  request: Request,
): Promise<{ query: unknown; body: unknown }> {
  const url = new URL(request.url);
  if (takesSource(operation)) url.searchParams.delete('source');
  return {
    query: foreignQuery ? undefined : parseQuery(query, url),
    body: typeof body === 'object' ? await parseBody(body, request) : undefined,
  };
}

/** Parse the path, permit, parse the rest, call. Nothing is read from a stranger's body. */
async function call(
  endpoint: Endpoint,
  values: Record<string, string>,
  request: Request,
  host: Host,
): Promise<unknown> {
  const address = request.headers.get('x-batchyard-address') ?? '';
  const common = { request, address, host };
  if (endpoint.role === 'anyone')
    return endpoint.handle({ ...common, path: {}, ...(await parseRest(endpoint, request)) });

  const source = takesSource(endpoint.operation) ? new URL(request.url).searchParams.get('source') : null;
  const acting = await identify(request, address, host, source ?? undefined);
  const path = parsePath(values);
  await permit(endpoint, path, acting);
  const reply = await endpoint.handle({ ...acting, ...common, path, ...(await parseRest(endpoint, request)) });
  if (endpoint.role !== 'viewer' || acting.caller.role !== 'viewer') return reply;
  // The schema drops what it does not describe, which `forViewer` would not know to hide.
  return endpoint.forViewer(endpoint.reply instanceof z.ZodType ? endpoint.reply.parse(reply) : reply);
}

/** Every request to the API comes through here. */
export async function answer(request: Request, host: Host): Promise<Response> {
  try {
    const { endpoint, values } = route(request.method, new URL(request.url).pathname);
    const reply = await call(endpoint, values, request, host);
    if (reply instanceof Response) return reply;
    return endpoint.reply === null
      ? new Response(null, { status: 204 })
      : Response.json(reply, { status: endpoint.status });
  } catch (error) {
    return refusalResponse(host.explain(error));
  }
}
