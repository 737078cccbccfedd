import { basename, extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Semaphore } from 'async-mutex';
import type { JobDefinition } from '../define/job.ts';
import { BUILT_IN } from '../define/runner.ts';
import { suggest } from '../define/suggest.ts';
import type { JobDescription } from '../views/job.ts';
import { Refusal } from '../views/refusal.ts';
import type { JobRegistry, RegisteredJob } from './contracts.ts';
import { scanJobFiles } from './job-files.ts';
import type { Runners } from './runners.ts';

const LOADS_AT_ONCE = 4;
/** A description also rests on things that leave no mark in the folder: imports from elsewhere, and today's date. */
const FRESH_MS = 5 * 60_000;

interface Entry {
  stamp: string;
  describedAt: number;
  loading: Promise<RegisteredJob>;
  /** The last answer, which stands in while the file loads again. */
  known: RegisteredJob | undefined;
}

export interface FolderOptions {
  folder: string;
  runners: Pick<Runners, 'acquire'>;
  /** How long a list waits for files that are still loading. Without it, until they have loaded or failed. */
  patienceMs?: number;
}

/** The job files at the top of a folder. Files in folders below it are their helpers. */
export function folderRegistry({ folder, runners, patienceMs }: FolderOptions): JobRegistry {
  const entries = new Map<string, Entry>();
  const slots = new Semaphore(LOADS_AT_ONCE);

  const describe = async (file: string, forLaunch: boolean): Promise<RegisteredJob> => {
    const runner = runners.acquire(file);
    try {
      const definition = await runner.describe(file);
      runner.release(forLaunch ? file : undefined);
      return { name: definition.name, file, definition, problem: null };
    } catch (error) {
      runner.release();
      return broken(file, (error as Error).message);
    }
  };

  const entryFor = (file: string, stamp: string, forLaunch: boolean): Entry => {
    const old = entries.get(file);
    const worthRetrying = forLaunch && old?.known?.definition === null;
    if (old?.stamp === stamp && Date.now() - old.describedAt < FRESH_MS && !worthRetrying) return old;
    const loading = forLaunch ? describe(file, true) : slots.runExclusive(() => describe(file, false));
    const entry: Entry = { stamp, describedAt: Date.now(), loading, known: old?.known };
    void loading.then((job) => {
      entry.known = job;
    });
    entries.set(file, entry);
    return entry;
  };

  return {
    async list() {
      const { files, stamp } = await scanJobFiles(folder);
      const jobs = files.map(({ file }) => {
        const entry = entryFor(file, stamp, false);
        if (patienceMs === undefined) return entry.loading;
        const left = Math.max(0, entry.describedAt + patienceMs - Date.now());
        const standIn = (): RegisteredJob => entry.known ?? broken(file, `${basename(file)} is still loading.`);
        return Promise.race([entry.loading, sleep(left, undefined, { ref: false }).then(standIn)]);
      });
      return withoutTwins(await Promise.all(jobs));
    },

    async find(name) {
      const { files, stamp } = await scanJobFiles(folder);
      // The likely files go first, so that a launch waits for no other job's file.
      const likely = files.filter(
        ({ file, source }) => stem(file) === name || namesJob(source, name) || entries.get(file)?.known?.name === name,
      );
      let jobs = withoutTwins(await Promise.all(likely.map(({ file }) => entryFor(file, stamp, true).loading)));
      if (!jobs.some((job) => job.name === name)) {
        const culprit = jobs.find((job) => job.problem !== null);
        jobs = await this.list();
        if (culprit && !jobs.some((job) => job.name === name))
          throw new Refusal('job-not-loaded', culprit.problem as string);
      }
      return pick(jobs, name, `in ${folder}`);
    },
  };
}

/** Jobs that a program has handed over as objects. A job's name stands for its file. */
export function fixedRegistry(definitions: readonly JobDefinition[]): JobRegistry {
  const list = async (): Promise<RegisteredJob[]> =>
    withoutTwins(
      definitions.map(({ name, description }) => ({ name, file: name, definition: description, problem: null })),
    );
  return { list, find: async (name) => pick(await list(), name, 'among those given') };
}

/** Adds the built-in jobs, whose names no file may take. */
export function withBuiltIns(registry: JobRegistry, builtIns: readonly JobDefinition[]): JobRegistry {
  const own = new Map(
    builtIns.map(({ name, description }) => [
      name,
      { name, file: BUILT_IN + name, definition: description, problem: null },
    ]),
  );
  const unlessTaken = (job: RegisteredJob): RegisteredJob =>
    own.has(job.name)
      ? {
          ...broken(job.file, `"${job.name}" is the name of a built-in job. Rename this one.`),
          name: basename(job.file),
        }
      : job;
  return {
    list: async () => withoutTwins([...(await registry.list()).map(unlessTaken), ...own.values()]),
    find: async (name) => own.get(name) ?? registry.find(name),
  };
}

function pick(jobs: RegisteredJob[], name: string, place: string): { file: string; definition: JobDescription } {
  const named = jobs.filter((candidate) => candidate.name === name);
  const job = named.find(({ definition }) => definition) ?? named[0];
  if (job?.definition) return job;
  if (job) throw new Refusal('job-not-loaded', job.problem);
  throw new Refusal(
    'not-found',
    `There is no job "${name}" ${place}. ${suggest(
      name,
      jobs.map((other) => other.name),
    )}`,
  );
}

const stem = (file: string): string => basename(file, extname(file));

const namesJob = (source: string, name: string): boolean =>
  ["'", '"', '`'].some((quote) => source.includes(quote + name + quote));

function broken(file: string, problem: string): RegisteredJob {
  return { name: stem(file), file, definition: null, problem };
}

/** Neither of two files with one job name can be trusted to be the one that is meant. */
function withoutTwins(jobs: RegisteredJob[]): RegisteredJob[] {
  const byName = new Map<string, RegisteredJob>();
  for (const job of jobs) {
    const twin = byName.get(job.name);
    const problem = `The job "${job.name}" is defined twice, in ${basename(twin?.file ?? '')} and ${basename(job.file)}. Rename one.`;
    if (twin?.definition && job.definition) byName.set(job.name, { ...job, definition: null, problem });
    else if (!twin?.definition) byName.set(job.name, twin?.problem?.includes('defined twice') ? twin : job);
  }
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
}
