import { causeChain, errorKind } from '../../define/error-kind.ts';
import { FatalError, TransientError } from '../../define/errors.ts';
import type { Address } from './address.ts';

export const CONNECT_SECONDS = 20;
const SQLITE_SYNTAX = /: syntax error$|^incomplete input$|^unrecognized token/;
const MAX_QUOTED = 300;

/** The first words that an error or its causes have. Node's error for a host with two addresses has none. */
export function reason(error: unknown): string {
  const messages = causeChain(error).map((link) => (link instanceof Error ? link.message : String(link)));
  return messages.find(Boolean) ?? 'no reason given';
}

export function connectionFailure(address: Address, cause: unknown, transient = false): Error {
  const Failure = transient || errorKind(cause) === 'transient' ? TransientError : FatalError;
  return new Failure(`Cannot connect to ${address.name}: ${reason(cause)}`, { cause });
}

export function connectionLost(address: Address, cause?: unknown): TransientError {
  return new TransientError(`Lost the connection to ${address.name}${cause ? `: ${reason(cause)}` : '.'}`, { cause });
}

/** For a job's own statement that the database cannot parse: its complaint, the line that it means, and what to do. */
export function syntaxFailure(cause: unknown, text: string): FatalError | undefined {
  const { code, message } = Object(cause) as { code?: string; message: string };
  const unparsed =
    code === 'SQLITE_ERROR' ? SQLITE_SYNTAX.test(message) : code === '42601' || code === 'ER_PARSE_ERROR';
  if (!unparsed) return undefined;
  const [, near = ''] = /near ["'](.*?)(?:["'](?:$|: | at line)|\n)/.exec(message) ?? [];
  const [line, ...others] = text.split('\n').filter((line) => line.trim() && line.includes(near));
  const place = line && others.length === 0 && line.length <= MAX_QUOTED ? `, in \`${line.trim()}\`` : '';
  const complaint = message.replace(/^You have an error in your SQL syntax;.*? to use/, 'syntax error');
  return new FatalError(
    `The database cannot parse the job's SQL${place}: ${complaint}. Correct it in the job's code, then restart.`,
    { cause },
  );
}

export function refuseFragile(why: string | undefined): void {
  if (!why) return;
  throw new FatalError(
    `Records cannot be written exactly once, because ${why}. ` +
      'Change the table, or give the writer `exactlyOnce: false` to accept that records may be lost or doubled.',
  );
}
