import { csvWriter, DataError, defineJob, type JobDefinition, type RetryOptions, sqlWriter } from 'batchyard';
import { openTestEngine, type TestEngine } from 'batchyard/testing';
import { onTestFinished } from 'vitest';
import { ALL } from './stage.ts';

export const BAD = [123, 789];
export const GOOD = ALL.filter((id) => !BAD.includes(id));

/** Loads 1 to 1,000 in this process, skipping two of them. `at` is called for each record. */
export function loadJob(target: string, at: (id: number) => unknown = () => {}, retry?: RetryOptions): JobDefinition {
  return defineJob({
    name: 'load',
    steps: (step) => [
      step
        .chunk('load', { size: 100, skip: { limit: 2 }, retry: { delaySeconds: 0.02, attempts: 12, on: [], ...retry } })
        .read(() => ALL)
        .process((id) => {
          at(id);
          if (BAD.includes(id)) throw new DataError('It is bad.');
          return { id, attempt: 0 };
        })
        .write(() => (target.endsWith('.csv') ? csvWriter(target) : sqlWriter({ url: target, table: 'numbers' }))),
    ],
  });
}

export async function engineFor(job: JobDefinition, databaseUrl?: string): Promise<TestEngine> {
  const engine = await openTestEngine([job], { databaseUrl });
  onTestFinished(() => engine.close());
  return engine;
}
