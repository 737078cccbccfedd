// What the console and the command line both make of an execution. No zod here, so that pages stay light.
import type { Counters } from './common.ts';
import type { Failure, Phase } from './failure.ts';

export const PHASE_WORDS: Record<Phase, string> = { read: 'reading', process: 'processing', write: 'writing' };

export function skipCount(counters: Counters): number {
  return counters.readSkipCount + counters.processSkipCount + counters.writeSkipCount;
}

/** The first of the steps that read most. It speaks for the run: a sum would count a record once for each step. */
export function largestStep<Step extends Counters>(steps: Step[]): Step | undefined {
  return steps.toSorted((a, b) => b.readCount - a.readCount)[0];
}

/** A run's figures in lists and trends. A skipped record goes no further, so skips can be summed. */
export function runCounts(steps: Counters[]): Record<'readCount' | 'writeCount' | 'skipCount', number> {
  const { readCount = 0, writeCount = 0 } = largestStep(steps) ?? {};
  return { readCount, writeCount, skipCount: steps.reduce((sum, step) => sum + skipCount(step), 0) };
}

/** Whether what is wrong may lie before the last commit, where a restart does not go. */
export function suggestsStartOver({ kind }: Failure): boolean {
  return kind === 'skip-limit' || kind === 'wrong-totals' || kind === 'input-changed';
}

const OWN_FRAME = /^\s+at (?:async )?(?:.*? \()?(?:file:\/\/)?(\/(?!.*\/(?:node_modules|dist)\/).+:\d+):\d+\)?$/m;

/** The file and line of the job's own code that raised the error, if it did. Stacks otherwise bury it. */
export function placeInCode({ kind, errors }: Failure): string | undefined {
  if (kind !== 'error' && kind !== 'skip-limit') return undefined;
  return errors.map(({ stack }) => OWN_FRAME.exec(stack ?? '')?.[1]).findLast(Boolean);
}
