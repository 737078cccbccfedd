import { causeChain, errorKind } from '../../define/error-kind.ts';

/** Unreachable, timed out, closed, pool exhausted, transaction expired, write conflict, too many connections. */
const OUTAGE_PRISMA_CODES = ['P1001', 'P1002', 'P1008', 'P1017', 'P2024', 'P2028', 'P2034', 'P2037'];
const OUTAGE_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TooManyConnections'];
/** `pg` gives no code to these. */
const OUTAGE_MESSAGE = /^(Connection terminated|timeout (expired|exceeded)|Client (has encountered|was closed))/;
const IDLE_IN_TRANSACTION = '25P03';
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

export function isFull(error: unknown): boolean {
  return linksOf(error).some(({ code, originalCode }) => FULL_CODES.includes(originalCode ?? code ?? ''));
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
