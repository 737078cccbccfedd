import { z } from 'zod';
import type { Awaitable } from '../../define/awaitable.ts';
import { aFunction } from '../../define/check-options.ts';
import { causeChain, errorKind } from '../../define/error-kind.ts';
import { FatalError, TransientError } from '../../define/errors.ts';
import { Seconds } from '../../define/step-options.ts';
import { holdBack, waitForTurn } from './pace.ts';
import { excerpt, type Reply, readReply, retryAfterSeconds } from './reply.ts';

type HeaderValues = Record<string, string | undefined>;

export interface HttpOptions {
  url: string | URL | undefined;
  /** A function is called for each request, so that it can renew a token. */
  headers?: HeaderValues | (() => Awaitable<HeaderValues>);
  /** For one request, with the whole of its reply. The default is 30. */
  timeoutSeconds?: number;
  /** Retries count, and so does every other reader and writer of this thread that has a limit for the same server. */
  requestsPerSecond?: number;
  /** The default is 64 MiB. */
  maxReplyBytes?: number;
}

export const HTTP_OPTIONS = {
  url: z.union([z.string(), z.instanceof(URL)]).optional(),
  headers: z.union([z.record(z.string(), z.string().optional()), aFunction]).optional(),
  timeoutSeconds: Seconds.optional(),
  requestsPerSecond: z.number().positive().optional(),
  maxReplyBytes: z.int().positive().optional(),
};

interface Request {
  url: URL;
  method: string;
  /** The job's own replace these. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  signal: AbortSignal;
}

const TRANSIENT = [408, 425, 429, 500, 502, 503, 504];
/** A shorter value is hardly a secret, and hiding it would garble the message. */
const SECRET_LENGTH = 8;

/** One URL of a service, with its credentials and limits. */
export class Endpoint {
  readonly url: URL;
  /** Without the query, which may hold a key. */
  readonly name: string;
  readonly #options: HttpOptions;
  readonly #login: Record<string, string> = {};
  #lastHeaders: string[] = [];

  constructor(options: HttpOptions) {
    const text = String(options.url ?? '');
    if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
      throw new FatalError(
        text
          ? 'The URL cannot be read. It must begin with http:// or https://.'
          : 'The URL is missing. If it comes from an environment variable, set that where Batchyard is started.',
      );
    }
    this.#options = options;
    this.url = new URL(text);
    this.name = this.url.origin + this.url.pathname;
    const { username, password } = this.url;
    if (username || password) {
      const pair = Buffer.from(decodeURIComponent(`${username}:${password}`));
      this.#login.authorization = `Basic ${pair.toString('base64')}`;
      Object.assign(this.url, { username: '', password: '' });
    }
  }

  /** Throws a `TransientError` for whatever may pass. Every other reply is the caller's to judge. */
  async send({ url, method, body, signal, ...request }: Request): Promise<Reply> {
    const { timeoutSeconds = 30, requestsPerSecond, maxReplyBytes = 64 * 1024 * 1024 } = this.#options;
    await waitForTurn(url.origin, requestsPerSecond, signal);
    const headers = await this.#headers(request.headers);
    const call = `${method} ${url.origin}${url.pathname}`;
    // A stop lets the request end, or nobody would know whether it arrived.
    const abandon = new AbortController();
    const timer = setTimeout(() => abandon.abort(), timeoutSeconds * 1000);
    let reply: Reply;
    try {
      // A redirect would turn a POST into a GET, or take the credentials to another server.
      const init = { method, headers, body, redirect: 'manual', signal: abandon.signal } as RequestInit;
      reply = await readReply(call, await fetch(url, init), maxReplyBytes);
    } catch (cause) {
      if (cause instanceof FatalError) throw cause;
      if (abandon.signal.aborted) throw new TransientError(`${call} took longer than ${timeoutSeconds} s.`);
      const Failure = errorKind(cause) === 'transient' ? TransientError : FatalError;
      throw new Failure(`${call} failed: ${Object(causeChain(cause).at(-1)).message}`, { cause });
    } finally {
      clearTimeout(timer);
    }
    const asked = reply.status >= 400 ? retryAfterSeconds(reply.headers) : undefined;
    if (asked === undefined && !TRANSIENT.includes(reply.status)) return reply;
    if (asked !== undefined) holdBack(url.origin, asked);
    throw new TransientError(this.explain(reply), { retryAfterSeconds: asked });
  }

  /** Says what the server answered, less any credentials that it repeats. */
  explain({ call, status, headers, bytes }: Reply): string {
    const moved = status >= 300 && status < 400 && headers.get('location')?.split('?')[0];
    if (moved) return `${call} redirects to ${moved}. If that is the right place, give it as the \`url\`.`;
    const secrets = [...this.url.searchParams.values(), ...this.#lastHeaders.flatMap((value) => value.split(' '))];
    const said = excerpt(
      bytes,
      secrets.filter(({ length }) => length >= SECRET_LENGTH),
    );
    return `${call} answered ${status}${said ? `: ${said}` : '.'}`;
  }

  async #headers(defaults: Request['headers']): Promise<Headers> {
    const given = this.#options.headers;
    const own = { ...this.#login, ...(typeof given === 'function' ? await given() : given) };
    const headers = new Headers({ accept: 'application/json', ...defaults });
    for (const [name, value] of Object.entries(own)) {
      if (value === undefined) throw new FatalError(`The header ${name} has no value.`);
      try {
        headers.set(name, value);
      } catch {
        // That error quotes the value.
        throw new FatalError(`The header ${name} holds a line break or another character that HTTP does not allow.`);
      }
    }
    this.#lastHeaders = Object.values(own).map(String);
    return headers;
  }
}
