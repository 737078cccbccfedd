import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { version } from '../../config/package.ts';
import { isJob, type JobDefinition } from '../../define/job.ts';
import { BUILT_IN } from '../../define/runner.ts';
import * as batchyard from '../../index.ts';
import { describeError } from '../../run/failure.ts';
import type { JobLoader } from '../../run/service.ts';
import { Refusal } from '../../views/refusal.ts';
import { hashOfCode } from './code-hash.ts';

// Importing it would have Node scan its source for exports, which is a tenth of a runner's start.
const { createJiti }: typeof import('jiti') = createRequire(import.meta.url)('jiti');

/** Loads job files with no build step. Their `batchyard` is this very copy, wherever they lie. */
export function createJobLoader(cacheFolder: string): JobLoader {
  const jiti = createJiti(import.meta.url, { virtualModules: { batchyard }, fsCache: cacheFolder });
  const jobs = new Map<string, Promise<JobDefinition>>();
  const hashes = new Map<string, string>();

  const load = async (file: string): Promise<JobDefinition> => {
    if (file.startsWith(BUILT_IN)) {
      const { builtInJobs } = await import('../../move/built-ins.ts');
      const all = builtInJobs(JSON.parse(process.env.BATCHYARD_RUNNER_CONNECTIONS as string));
      return all.find(({ name }) => BUILT_IN + name === file) as JobDefinition;
    }
    const job = await jiti.import(file, { default: true }).catch((error: unknown) => {
      throw new Refusal('job-not-loaded', `${basename(file)} does not load${lineIn(file, error)}: ${reasonOf(error)}`);
    });
    if (isJob(job)) return job;
    throw new Refusal(
      'job-not-loaded',
      `${basename(file)} exports no job. End it with: export default defineJob({ … })`,
    );
  };
  const loadOnce = (file: string): Promise<JobDefinition> => {
    if (!jobs.has(file)) jobs.set(file, load(file));
    return jobs.get(file) as Promise<JobDefinition>;
  };
  const fingerprint = async (file: string): Promise<string> => {
    await loadOnce(file);
    if (!hashes.has(file)) hashes.set(file, file.startsWith(BUILT_IN) ? version : hashOfCode(jiti, file));
    return hashes.get(file) as string;
  };
  return { load: loadOnce, fingerprint };
}

function reasonOf(error: unknown): string {
  return describeError(error).message.replace(/ Require stack:.*/, '. Install the package, or correct the import.');
}

function lineIn(file: string, error: unknown): string {
  const line = /^\d+/.exec(String(Object(error).stack).split(`${file}:`)[1] ?? '')?.[0];
  return line ? ` (line ${line})` : '';
}
