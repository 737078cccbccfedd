// Apart from the shapes, so that the console's pages need not load zod.
import type { StepKind } from './job.ts';

/** Those that only steer the flow have no step executions. */
export function isJunction(kind: StepKind): kind is 'decide' | 'flow' | 'split' {
  return kind === 'decide' || kind === 'flow' || kind === 'split';
}
