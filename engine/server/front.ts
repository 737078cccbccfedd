import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Config } from '../config/config.ts';
import { Refusal } from '../views/refusal.ts';
import { refusalStatus } from '../views/refusal-status.ts';
import type { Host } from './host.ts';
import { checkOrigin } from './origin.ts';

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

type FrontConfig = Config & { dev: boolean };

/** The APIs check access themselves. The rest of these hold no data. */
const NEEDS_NO_SESSION = /^\/(api\/|batch\/|_next\/|__nextjs|(sign-in|setup|logo\.svg|favicon\.ico)$)/;

/** Each proxy adds the address that it was called from. What stands before the first one's, a caller can make up. */
function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = [...(headers['x-forwarded-for']?.toString().split(',') ?? []), socket.remoteAddress ?? ''];
  return (hops[Math.max(0, hops.length - 1 - proxies)] ?? '')
    .trim()
    .replace(/^::ffff:/, '')
    .slice(0, 45);
}

function contentSecurityPolicy(dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'nonce-${randomBytes(16).toString('base64')}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ''}`,
    // Charts and pop-ups are placed by inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

function setHeaders(request: IncomingMessage, response: ServerResponse, config: FrontConfig): void {
  const policy = contentSecurityPolicy(config.dev);
  // Next takes the nonce for its scripts from the request.
  request.headers['content-security-policy'] = policy;
  request.headers['x-batchyard-address'] = addressOf(request, config.proxies);
  response.setHeader('content-security-policy', policy);
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('referrer-policy', 'same-origin');
  if (config.publicUrl?.startsWith('https:')) response.setHeader('strict-transport-security', 'max-age=31536000');
  if (request.url?.startsWith('/api/')) response.setHeader('cache-control', 'no-store');
}

function checkPath(path: string): void {
  try {
    decodeURIComponent(path);
  } catch {
    throw new Refusal('invalid-request', 'The path is not valid percent-encoded UTF-8.');
  }
}

function signInPath(url: string): string {
  return url === '/' ? '/sign-in' : `/sign-in?${new URLSearchParams({ next: url })}`;
}

/** What every request passes before Next sees it. */
export function createFront(host: Host, config: FrontConfig, next: Handler): Handler {
  return async (request, response) => {
    const { method = 'GET', url = '/', headers } = request;
    const [path = '/'] = url.split('?');
    const start = performance.now();
    setHeaders(request, response, config);
    response.once('close', () => {
      const [status, ms] = [response.statusCode, Math.round(performance.now() - start)];
      // Without the query, which can hold a parameter's value.
      host.log.debug('Request', { method, path, status, ms, address: headers['x-batchyard-address'] });
    });
    try {
      checkOrigin(method, headers, config);
      checkPath(path);
      if (NEEDS_NO_SESSION.test(path) || (await host.signIn.identify(new Headers({ cookie: headers.cookie ?? '' })))) {
        await next(request, response);
      } else response.writeHead(303, { location: signInPath(url), 'cache-control': 'no-store' }).end();
    } catch (error) {
      const body = host.explain(error);
      if (response.headersSent) return void response.destroy();
      response.writeHead(refusalStatus[body.code], { 'content-type': 'application/json' });
      response.end(JSON.stringify({ error: body }));
    }
  };
}
