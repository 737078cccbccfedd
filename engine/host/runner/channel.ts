import { type BirpcReturn, createBirpc } from 'birpc';
import { FatalError, OwnershipLostError } from '../../define/errors.ts';
import { Refusal, type RefusalBody } from '../../views/refusal.ts';

/** Begins a line of the runner's stdout that is a log entry. Sharing the stream keeps both in order, up to a crash. */
export const LOG_MARK = '\u001ebatchyard ';
/** The descriptor on which the runner's watchdog gives its signs of life. */
export const PULSE_FD = 4;
export const PULSE_MS = 250;

export interface Port {
  send(message: object): void;
  onMessage(listener: (message: object) => void): void;
}

interface SentError {
  name: string;
  message: string;
  body?: RefusalBody;
}

/** Calls in both directions between a host and a runner. The errors that a caller branches on keep their class. */
export function openChannel<Remote extends object, Local extends object>(
  port: Port,
  local: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(local, {
    post: port.send,
    on: port.onMessage,
    timeout: -1,
    serialize: (message: { e?: unknown }) => (message.e ? { ...message, e: flatten(message.e) } : message),
    deserialize: (message: { e?: SentError }) => (message?.e ? { ...message, e: revive(message.e) } : Object(message)),
  });
}

function flatten(error: unknown): SentError {
  const { name = 'Error', message = String(error), body } = Object(error) as Partial<SentError>;
  return { name, message, ...(name === 'Refusal' && body && { body }) };
}

function revive({ name, message, body }: SentError): Error {
  if (body) return new Refusal(body.code, message, body);
  return name === 'OwnershipLostError' ? new OwnershipLostError(message) : new FatalError(message);
}
