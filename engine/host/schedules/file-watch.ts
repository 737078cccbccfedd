import { createHash } from 'node:crypto';
import { createReadStream, existsSync, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';
import type { Repository, Schedule } from '../../repository/repository.ts';
import { addFiring, type Cause, causeOf, findFiring } from '../../repository/unattended/firings.ts';
import { findSchedules, ruleOf } from '../../repository/unattended/schedules.ts';

/** The names under which programs write a file that is not whole yet. Dot files are left out too. */
const UNFINISHED = /(\.(tmp|temp|part|partial|filepart|crdownload)|~)$|\/~\$[^/]*$/i;

export function stampOf(path: string, stats: Stats | null): string {
  return createHash('sha256').update(`${path} ${stats?.size} ${stats?.mtimeMs}`).digest('hex');
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of createReadStream(path)) hash.update(piece);
  return hash.digest('hex');
}

interface Sighting {
  /** Copying tools set the time of modification back, but cannot do so with the time of change. */
  state: string;
  since: number;
  isRecorded: boolean;
}

const stateOf = (stats: Stats | null): string => `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
const statOf = (path: string): Promise<Stats | null> => stat(path).catch(() => null);

/** Looks into the folders of file triggers. It polls, since network folders send no events and a server can be down. */
export class FileWatch {
  readonly #repository: Repository;
  #sightings = new Map<string, Sighting>();

  constructor(repository: Repository) {
    this.#repository = repository;
  }

  /** A file that cannot be read holds up no other: the first such error is thrown at the end. */
  async look(): Promise<void> {
    const sightings = new Map<string, Sighting>();
    const errors: unknown[] = [];
    for (const trigger of await findSchedules(this.#repository, { kind: 'file', paused: false, retired: false })) {
      const { file, marker, settleSeconds } = ruleOf<'file'>(trigger);
      const found = await glob(file, { absolute: true, expandDirectories: false });
      const paths = found.filter((path) => !UNFINISHED.test(path) && !(marker && path.endsWith(marker)));
      const files = await Promise.all(paths.map(async (path) => ({ path: resolve(path), stats: await statOf(path) })));
      files.sort((a, b) => (a.stats?.mtimeMs ?? 0) - (b.stats?.mtimeMs ?? 0) || a.path.localeCompare(b.path));

      for (const { path, stats } of files) {
        if (!stats) continue;
        const key = `${trigger.id} ${path}`;
        const known = this.#sightings.get(key);
        const state = stateOf(stats);
        const sighting = known?.state === state ? known : { state, since: performance.now(), isRecorded: false };
        sightings.set(key, sighting);
        if (sighting.isRecorded) continue;
        // A marker that is older than the file was left by the delivery before.
        const isWhole = marker
          ? sighting === known && ((await statOf(path + marker))?.ctimeMs ?? 0) >= stats.mtimeMs
          : stats.size > 0 && performance.now() - sighting.since >= settleSeconds * 1000;
        if (!isWhole) continue;
        sighting.isRecorded = await this.#record(trigger, path, stats).catch((cause: unknown) => {
          if (existsSync(path)) errors.push(new Error(`The trigger of ${trigger.job} cannot take ${path}.`, { cause }));
          return false;
        });
      }
    }
    this.#sightings = sightings;
    if (errors.length > 0) throw errors[0];
  }

  /** False if the file changed while it was read. */
  async #record(trigger: Schedule, path: string, stats: Stats): Promise<boolean> {
    const repository = this.#repository;
    const { job } = trigger;
    const stamp = stampOf(path, stats);
    if (await findFiring(repository, { job, stamp })) return true;
    const key = `file ${await digestOf(path)}`;
    if (stateOf(await statOf(path)) !== stateOf(stats)) return false;

    const cause = JSON.stringify({ file: { path, changedAt: stats.ctimeMs } } satisfies Cause);
    const firing = { dueAt: await repository.now(), stamp, cause };
    if (await addFiring(repository, trigger, { ...firing, key, outcome: 'waiting' })) return true;
    const first = await findFiring(repository, { job, key });
    if (first?.stamp === stamp) return true;
    // If that one finds its file gone, this one takes its place.
    if (!first || first.outcome === 'waiting') return false;
    const reason = `The same content has arrived before, as ${causeOf(first).file?.path}.`;
    const copy = { key: `copy ${stamp}`, reason, executionId: first.executionId, settledAt: firing.dueAt };
    await addFiring(repository, trigger, { ...firing, ...copy, outcome: 'skipped' });
    return true;
  }
}
