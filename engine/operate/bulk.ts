import type { BulkOutcome } from '../views/actions.ts';
import type { Execution } from '../views/execution.ts';
import { isRefusal } from '../views/refusal.ts';

/** Acts on one execution after another. A refusal does not hold up the rest. */
export async function outcomesOf(ids: number[], act: (id: number) => Promise<Execution>): Promise<BulkOutcome[]> {
  const outcomes: BulkOutcome[] = [];
  for (const id of ids) {
    try {
      outcomes.push({ id, executionId: (await act(id)).id, refusal: null });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      outcomes.push({ id, executionId: null, refusal: { code: error.body.code, message: error.message } });
    }
  }
  return outcomes;
}
