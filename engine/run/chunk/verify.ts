import { inspect } from 'node:util';
import { errorKind } from '../../define/error-kind.ts';
import { WrongTotalsError } from '../../define/errors.ts';
import type { Scope } from '../../define/scope.ts';
import type { ChunkWork, Totals } from '../../define/step.ts';
import { describeError } from '../failure.ts';

export async function verify(checks: ChunkWork['checks'], totals: () => Totals<unknown>, scope: Scope): Promise<void> {
  for (const check of checks) {
    let verdict: unknown;
    try {
      verdict = await check(totals(), scope);
    } catch (error) {
      // A stop, an outage or a slip in the check itself says nothing about the input.
      if (scope.signal.aborted || !['data', 'unknown'].includes(errorKind(error))) throw error;
      throw new WrongTotalsError(describeError(error).message, { cause: error });
    }
    if (verdict === false) throw new WrongTotalsError(describeTotals(totals(), scope));
  }
}

/** A check that only says no leaves the operator to compare the figures that it had. */
function describeTotals({ counts, envelope }: Totals<unknown>, { state }: Scope): string {
  const show = (value: unknown): string => inspect(value, { breakLength: Infinity, maxArrayLength: 3 });
  const figures = [
    `read ${counts.readCount.toLocaleString('en')}`,
    `written ${counts.writeCount.toLocaleString('en')}`,
    Object.keys(state).length > 0 && `state ${show(state)}`,
    ...Object.entries(envelope ?? {}).map(([part, value]) => value !== undefined && `${part} ${show(value)}`),
  ];
  return `The totals do not agree: ${figures.filter(Boolean).slice(0, 6).join(', ')}.`;
}
