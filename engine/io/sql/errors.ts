import { causeChain, errorKind } from '../../define/error-kind.ts';
import { FatalError, TransientError } from '../../define/errors.ts';
import type { Address } from './address.ts';

export const CONNECT_SECONDS = 20;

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

export function refuseFragile(why: string | undefined): void {
  if (!why) return;
  throw new FatalError(
    `Records cannot be written exactly once, because ${why}. ` +
      'Change the table, or give the writer `exactlyOnce: false` to accept that records may be lost or doubled.',
  );
}
