import { DataError, FatalError, TransientError } from './errors.ts';

/**
 * `data` can be skipped, `transient` is retried, and `fatal` fails the step. An `unknown` error, such as a job's own
 * `Error`, is skipped or retried if the step has the option for it.
 */
export type ErrorKind = 'data' | 'transient' | 'fatal' | 'unknown';

const MAX_CAUSES = 20;

const TRANSIENT_CODE = anyOf(
  'ECONNRESET|ECONNREFUSED|ECONNABORTED|EPIPE|ETIMEDOUT|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH',
  'UND_ERR_(SOCKET|CONNECT_TIMEOUT|HEADERS_TIMEOUT|BODY_TIMEOUT)',
  // SQLSTATE: connection lost, serialization, deadlock, too many connections, lock not available, shutting down.
  '08...|40001|40P01|53300|55P03|57P0[123]',
  'SQLITE_(BUSY|LOCKED).*',
  'PROTOCOL_CONNECTION_LOST|ER_LOCK_DEADLOCK|ER_LOCK_WAIT_TIMEOUT|ER_SERVER_SHUTDOWN|ER_CONNECTION_KILLED',
  // Prisma: unreachable, timed out, closed, pool exhausted, write conflict.
  'P1001|P1002|P1008|P1017|P2024|P2034',
);

const DATA_CODE = anyOf(
  // SQLSTATE: bad value, broken constraint, a view's check option, RAISE in a trigger.
  '2[23][0-9A-Z]{3}|44000|P0001',
  'SQLITE_(CONSTRAINT.*|MISMATCH|TOOBIG)',
  'ER_DUP_ENTRY|ER_BAD_NULL_ERROR|ER_DATA_TOO_LONG|ER_NO_REFERENCED_ROW.*|ER_ROW_IS_REFERENCED.*',
  'ER_TRUNCATED_WRONG_VALUE.*|ER_WARN_DATA_OUT_OF_RANGE|WARN_DATA_TRUNCATED',
  'P2000|P2002|P2003|P2004|P2007|P2011|P2020|P2025',
  'ERR_INVALID_URL',
);

/** The shapes of the codes that Node, the drivers and Prisma use. A job's own codes do not look like these. */
const SYSTEM_CODE = anyOf(
  'E[A-Z]{2,}|EAI_.+|(ERR|UND_ERR|SQLITE|ER|PROTOCOL)_.+|MODULE_NOT_FOUND',
  '(?=.*\\d)[0-9A-Z]{5}',
);

const PROGRAMMING_ERRORS = ['TypeError', 'ReferenceError', 'RangeError', 'EvalError', 'AssertionError', 'AbortError'];

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`^(${patterns.join('|')})$`);
}

/** The error, then its cause, and so on down to the root. */
export function causeChain(error: unknown): unknown[] {
  const chain = [error];
  for (let link = error; link instanceof Error && chain.length < MAX_CAUSES; ) {
    link = link.cause ?? (link instanceof AggregateError ? link.errors[0] : undefined);
    if (link === undefined || link === null || chain.includes(link)) break;
    chain.push(link);
  }
  return chain;
}

/** The outermost error that says what it is decides. */
export function errorKind(error: unknown): ErrorKind {
  const chain = causeChain(error);
  for (const link of chain) {
    const kind = statedKind(link);
    if (kind) return kind;
  }
  return chain.some((link) => link instanceof Error && PROGRAMMING_ERRORS.includes(link.name)) ? 'fatal' : 'unknown';
}

function statedKind(error: unknown): ErrorKind | undefined {
  if (error instanceof DataError) return 'data';
  if (error instanceof TransientError) return 'transient';
  if (error instanceof FatalError) return 'fatal';
  const { name, code, syscall } = Object(error) as Record<string, unknown>;
  if (name === 'TimeoutError') return 'transient';
  if (name === 'ZodError') return 'data';
  if (typeof code !== 'string') return undefined;
  if (TRANSIENT_CODE.test(code)) return 'transient';
  if (DATA_CODE.test(code)) return 'data';
  return syscall !== undefined || SYSTEM_CODE.test(code) ? 'fatal' : undefined;
}
