import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { defineJob, sqlWriter } from '../../engine/index.ts';
import { openTestEngine } from '../../engine/testing/index.ts';
import { freshRepositoryUrl, scratchFolder } from '../support/repositories.ts';

export const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const rowsUpTo = (last, first = 1) => upTo(last, first).map((id) => ({ id }));

/** A table with no key, so that a record written twice shows. */
export function targetIn(folder) {
  const db = new Database(join(folder, 'target.db'));
  db.exec('PRAGMA journal_mode = WAL; CREATE TABLE target (id INTEGER)');
  onTestFinished(() => void db.close());
  const url = `sqlite:${db.name}`;
  return {
    db,
    url,
    writer: () => sqlWriter({ url, table: 'target' }),
    ids: () => db.prepare('SELECT id FROM target ORDER BY id').pluck().all(),
  };
}

/** An engine for one job, whose options are made from a scratch folder and a target table. */
export async function rig(optionsFor, kind = 'sqlite') {
  const folder = scratchFolder();
  const target = targetIn(folder);
  const job = defineJob({ name: 'job', ...optionsFor({ folder, target }) });
  const databaseUrl = await freshRepositoryUrl(kind);
  const engine = await openTestEngine([job], { databaseUrl });
  onTestFinished(() => engine.close());
  const partitionsOf = async (run) => (await engine.explorer.partitions(run.id, run.steps[0].id, { limit: 200 })).items;
  return { ...engine, databaseUrl, folder, target, partitionsOf, run: (parameters) => engine.run(job, parameters) };
}

export function gate() {
  let open = (_value = undefined) => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export const tens = () => [0, 1, 2].map((index) => ({ first: index * 10 + 1, last: index * 10 + 10 }));
export const readRange = ({ partition: { value } }) => rowsUpTo(value.last, value.first);

export const failOn =
  (bad, Kind = Error) =>
  (id) => {
    if (bad.has(id)) throw new Kind(`Record ${id} is bad`);
  };
