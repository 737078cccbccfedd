import { setTimeout as sleep } from 'node:timers/promises';
import { errorKind } from '../define/error-kind.ts';
import type { JobScope } from '../define/scope.ts';

const ATTEMPTS = 8;

/** Waits out an outage about as long as a chunk does, for work that stands outside any chunk and is safe to repeat. */
export async function patiently<T>(
  { signal, execution }: Pick<JobScope, 'signal' | 'execution'>,
  work: () => Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (errorKind(error) !== 'transient' || attempt === ATTEMPTS || isPreview({ execution })) throw error;
      await sleep(Math.min(125 * 2 ** attempt, 8000), undefined, { signal }).catch(() => signal.throwIfAborted());
    }
  }
}

export const isPreview = ({ execution }: Pick<JobScope, 'execution'>): boolean => execution.id === 0;
