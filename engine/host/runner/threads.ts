import type { Piscina } from 'piscina';
import { FatalError } from '../../define/errors.ts';
import type { Briefing, Slice, SliceResult } from '../../define/slice.ts';

export interface ThreadTask {
  file: string;
  briefing: Briefing;
  slice: Slice;
}

/** The runner's worker threads. They start when a step first asks for them, and steps that ask for as many share them. */
export function createThreads(cacheFolder: string): (task: ThreadTask, count: number) => Promise<SliceResult> {
  const pools = new Map<number, Promise<Piscina<ThreadTask, SliceResult>>>();
  const start = async (count: number): Promise<Piscina<ThreadTask, SliceResult>> => {
    const { Piscina } = await import('piscina');
    const filename = new URL('./thread.js', import.meta.url).href;
    // A thread that waits on an atomic runs no timers and sends no output.
    const atomics = 'disabled';
    return new Piscina({ filename, workerData: cacheFolder, minThreads: count, maxThreads: count, atomics });
  };
  return async (task, count) => {
    const pool = pools.get(count) ?? start(count);
    pools.set(count, pool);
    return (await pool).run(task).catch((cause: Error) => {
      throw new FatalError(`A processor's thread failed: ${cause.message}`, { cause });
    });
  };
}
