import { errorKind } from '../../define/error-kind.ts';
import { FatalError } from '../../define/errors.ts';
import { reason } from './errors.ts';

let savepointsMade = 0;

/**
 * Runs `work`, then the statements of `check`, and undoes both if either fails.
 * `run` executes statements in order, in the open transaction.
 */
export async function underSavepoint(
  run: (statements: readonly string[]) => Promise<unknown>,
  work: () => Promise<void>,
  check: readonly string[] = [],
): Promise<void> {
  const savepoint = `SAVEPOINT batchyard_${++savepointsMade}`;
  await run([savepoint]);
  try {
    await work();
    await run([...check, `RELEASE ${savepoint}`]);
  } catch (error) {
    await run([`ROLLBACK TO ${savepoint}`, `RELEASE ${savepoint}`]).catch((failure: unknown) => {
      if (['transient', 'fatal'].includes(errorKind(error))) throw error;
      if (errorKind(failure) === 'transient') throw failure;
      const message = `The database undid the whole chunk for one record, so it cannot be skipped: ${reason(error)}`;
      throw new FatalError(message, { cause: error });
    });
    throw error;
  }
}
