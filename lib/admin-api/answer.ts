import { createClient } from '../../engine/client/index.ts';
import { isRefusal, Refusal } from '../../engine/views/refusal.ts';
import { answer } from '../api/answer.ts';
import type { Host } from '../api/host.ts';
import { bodyBytes, MAX_BODY_BYTES } from '../api/parse.ts';
import { refusalResponse } from '../api/respond.ts';
import { AdminError, type Body, type Call, jsonOf, type Route, redirect } from './call.ts';
import { adminRoutes } from './routes.ts';

const ROOT = '/batch';

const table = adminRoutes.map((route) => {
  const source = route.pattern
    .replaceAll('.', '\\.')
    .replace(
      /\{(\w+)\}/g,
      (_, name) => `(?<${name}>${name === 'path' ? '.+' : /id$/i.test(name) ? '\\d+' : '[^/]+?'})`,
    );
  // A file's own name may end in .json.
  const ending = route.pattern.endsWith('{path}') ? '' : '(?<ending>\\.json|\\.html)?';
  return { route, pattern: new RegExp(`^${ROOT}${source}${ending}/?$`) };
});

/** Spring Batch Admin's JSON API, as a client of our own. It has no other way to the engine. */
export async function answerAsAdmin(request: Request, host: Host): Promise<Response> {
  const headers = credentialsOf(request.headers);
  const send = (inner: Request): Promise<Response> => answer(inner, host);
  const origin = host.publicUrl ?? `http://${request.headers.get('host')}`;
  const client = createClient({ url: origin, headers, fetch: send });
  try {
    // Nothing is read from a stranger's body.
    await client.session.me();
    const url = new URL(request.url);
    const values = new URLSearchParams([...url.searchParams, ...(await formOf(request))]);
    const isDelete = request.method === 'POST' && values.get('_method')?.toUpperCase() === 'DELETE';
    const method = isDelete ? 'DELETE' : request.method === 'HEAD' ? 'GET' : request.method;
    const found = table.find(({ route, pattern }) => route.method === method && pattern.test(url.pathname));
    if (!found)
      throw new Refusal('not-found', `There is no ${method} ${url.pathname}. ${ROOT}/home.json lists the routes.`);

    const captured = Object.entries(found.pattern.exec(url.pathname)?.groups ?? {});
    const path = Object.fromEntries(captured.map(([name, text]) => [name, decodeURIComponent(text ?? '')]));
    if (found.route.page && path.ending !== '.json') return redirect(found.route.page(path));
    const base = new URL(origin).origin + ROOT;
    return await respond(found.route, {
      request,
      client,
      base,
      path,
      values,
      get: (to) => send(new Request(to, { headers })),
    });
  } catch (error) {
    const response = refusalResponse(host.explain(error));
    if (response.status === 401) response.headers.set('www-authenticate', 'Basic realm="Batchyard"');
    return response;
  }
}

async function respond(route: Route, call: Call): Promise<Response> {
  const reply = await route.handle(call).catch((error: unknown): Body => {
    if (error instanceof AdminError) return { ...error.body, errors: { [error.code]: error.message } };
    const code = isRefusal(error) && route.errors?.[error.body.code];
    if (!code) throw error;
    return { errors: { [code]: (error as Error).message } };
  });
  if (reply instanceof Response) return reply;
  return new Response(jsonOf(reply), { headers: { 'content-type': 'application/json', 'cache-control': 'no-store' } });
}

/** Old scripts know only Basic. The password is the token, and the user's name is not looked at. */
function credentialsOf(given: Headers): Record<string, string> {
  const kept = ['authorization', 'cookie', 'x-batchyard-address'];
  const headers = Object.fromEntries([...given].filter(([name]) => kept.includes(name)));
  const basic = /^Basic +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  if (basic === undefined) return headers;
  const password = Buffer.from(basic, 'base64')
    .toString()
    .replace(/^[^:]*:/, '');
  return { ...headers, authorization: `Bearer ${encodeURIComponent(password)}` };
}

async function formOf(request: Request): Promise<URLSearchParams> {
  const pieces: Uint8Array[] = [];
  if (request.headers.get('content-type')?.startsWith('application/x-www-form-urlencoded'))
    for await (const piece of bodyBytes(request, MAX_BODY_BYTES)) pieces.push(piece);
  return new URLSearchParams(Buffer.concat(pieces).toString());
}
