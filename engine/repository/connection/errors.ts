import { causeChain, errorKind } from '../../define/error-kind.ts';

/** Unreachable, timed out, closed, pool exhausted, transaction expired, write conflict, too many connections. */
const OUTAGE_PRISMA_CODES = ['P1001', 'P1002', 'P1008', 'P1017', 'P2024', 'P2028', 'P2034', 'P2037'];
const OUTAGE_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TooManyConnections'];
/** `pg` gives no code to these. */
const OUTAGE_MESSAGE = /^(Connection terminated|timeout (expired|exceeded)|Client (has encountered|was closed))/;
const IDLE_IN_TRANSACTION = '25P03';
const CROWDED_CODES = ['P2037', '53300'];
const FULL_CODES = ['SQLITE_FULL', '53100'];

interface Link {
  code?: string;
  originalCode?: string;
  kind?: string;
  message?: string;
  meta?: { driverAdapterError?: unknown };
}

/** Prisma keeps the driver's error in one of two places, depending on the kind of query. */
function linksOf(error: unknown): Link[] {
  return causeChain(error).flatMap((cause) => {
    const link: Link = Object(cause);
    return link.meta?.driverAdapterError ? [link, ...linksOf(link.meta.driverAdapterError)] : [link];
  });
}

/** Whether the repository is unreachable, busy or restarting, so that trying again may work. */
export function isOutage(error: unknown): boolean {
  return linksOf(error).some(({ code: own, originalCode, kind = '', message = '' }) => {
    const code = originalCode ?? own ?? '';
    return (
      OUTAGE_PRISMA_CODES.includes(code) ||
      OUTAGE_KINDS.includes(kind) ||
      OUTAGE_MESSAGE.test(message) ||
      code === IDLE_IN_TRANSACTION ||
      errorKind({ code }) === 'transient'
    );
  });
}

function hasCode(error: unknown, codes: string[]): boolean {
  return linksOf(error).some(({ code, originalCode }) => codes.includes(originalCode ?? code ?? ''));
}

export function isFull(error: unknown): boolean {
  return hasCode(error, FULL_CODES);
}

/** Why the repository cannot be used just now, in a sentence. */
export function describeOutage(error: unknown): string {
  if (isFull(error)) return "The repository's disk is full.";
  return hasCode(error, CROWDED_CODES)
    ? "The repository's server has no connection to spare: raise its max_connections, or use a pooler."
    : 'The repository does not answer.';
}

/** Prisma's own words for an outage name only the query that happened to meet it. */
export function inPlainWords(error: unknown): unknown {
  const isPrismas = error instanceof Error && error.name.startsWith('PrismaClient');
  return isPrismas && isOutage(error) ? new Error(describeOutage(error), { cause: error }) : error;
}

export function isUniqueViolation(error: unknown): boolean {
  return linksOf(error).some(({ code, kind }) => code === 'P2002' || kind === 'UniqueConstraintViolation');
}

/** `place` must hold no password. */
export function cannotOpen(place: string, cause: unknown): Error {
  const reason = linksOf(cause).find((link) => link.message)?.message ?? String(cause);
  return new Error(
    `Cannot open the repository${place && ` at ${place}`}: ${reason.replace(/\.$/, '')}. The setting is databaseUrl, or BATCHYARD_DATABASE_URL.`,
    { cause },
  );
}
