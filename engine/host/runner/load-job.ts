import { basename } from 'node:path';
import { createJiti } from 'jiti';
import { isJob, type JobDefinition } from '../../define/job.ts';
import * as batchyard from '../../index.ts';
import { describeError } from '../../run/failure.ts';
import { Refusal } from '../../views/refusal.ts';

/** Loads job files with no build step. Their `batchyard` is this very copy, wherever they lie. */
export function createJobLoader(cacheFolder: string): (file: string) => Promise<JobDefinition> {
  const jiti = createJiti(import.meta.url, { virtualModules: { batchyard }, fsCache: cacheFolder });
  const jobs = new Map<string, Promise<JobDefinition>>();

  const load = async (file: string): Promise<JobDefinition> => {
    const job = await jiti.import(file, { default: true }).catch((error: unknown) => {
      throw new Refusal(
        'job-not-loaded',
        `${basename(file)} does not load${lineIn(file, error)}: ${describeError(error).message}`,
      );
    });
    if (isJob(job)) return job;
    throw new Refusal(
      'job-not-loaded',
      `${basename(file)} exports no job. End it with: export default defineJob({ … })`,
    );
  };
  return (file) => {
    if (!jobs.has(file)) jobs.set(file, load(file));
    return jobs.get(file) as Promise<JobDefinition>;
  };
}

function lineIn(file: string, error: unknown): string {
  const line = /^\d+/.exec(String(Object(error).stack).split(`${file}:`)[1] ?? '')?.[0];
  return line ? ` (line ${line})` : '';
}
