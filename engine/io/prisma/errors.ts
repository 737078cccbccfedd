import { errorKind } from '../../define/error-kind.ts';
import { DataError, FatalError, TransientError } from '../../define/errors.ts';

const TRANSIENT_KINDS =
  /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections|TransactionWriteConflict)$/;
const LOST_CONNECTION = /connection (terminated|closed|error)|not queryable|socket has unexpectedly|pool timeout/i;
/** MySQL's errors for a deadlock, a lock's time-out and a killed connection, and for a value or a CHECK. */
const TRANSIENT_NUMBERS = /^(1205|1213|1927|45009|45013)$/;
const DATA_NUMBERS = /^(126[45]|1292|1366|1644|3819|4025)$/;
/** A mistake in the query, which is the same for every record. */
const WRONG_QUERY = /Unknown (argument|field)/;

/** Says what kind of fault a Prisma error is, in the database's words. Prisma's own begin with a listing of the job's code. */
export function translated(error: unknown): unknown {
  if (!(error instanceof Error) || [DataError, FatalError, TransientError].some((own) => error instanceof own))
    return error;
  const adapter = Object(Object(error).meta?.driverAdapterError?.cause ?? error.cause);
  const code = String(adapter.originalCode);
  const message = String(adapter.originalMessage ?? error.message.trim().split('\n').at(-1));
  const kinds = [errorKind(error), errorKind({ code })];
  const options = { cause: error };

  const transient = TRANSIENT_KINDS.test(adapter.kind) || TRANSIENT_NUMBERS.test(code) || kinds.includes('transient');
  if (transient) return new TransientError(message, options);
  const invalid = error.name === 'PrismaClientValidationError' && !WRONG_QUERY.test(message);
  if (invalid || DATA_NUMBERS.test(code) || kinds.includes('data')) return new DataError(message, options);
  return LOST_CONNECTION.test(message) ? new TransientError(message, options) : new FatalError(message, options);
}
