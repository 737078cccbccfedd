import { changeFeed, changeWriter, defineJob, listChangeFeeds, removeChangeFeed } from 'batchyard';
import { openTestEngine } from 'batchyard/testing';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { hasPostgres, queryPostgres, startPostgres } from '../../support/postgres.ts';
import type { DatabaseServer } from '../../support/server-process.ts';
import { sessionFor } from '../sql/targets.ts';

export const eventually = (probe) => expect.poll(probe, { timeout: 50_000, interval: 25 });

/** A server of the file's own, since the making of a slot would wait for other tests' transactions. */
export function ownSourceServer() {
  let server: DatabaseServer;
  beforeAll(async () => {
    if (hasPostgres) server = await startPostgres({ fsync: false, settings: { wal_level: 'logical' } });
  });
  afterAll(() => server?.stop());
  return {
    restart: () => server.restart(),
    async create(ddl) {
      const url = await server.createDatabase();
      const sql = (text) => queryPostgres(url, text);
      await sql(ddl);
      onTestFinished(async () => {
        for (const { name } of await listChangeFeeds(url)) await removeChangeFeed(url, name);
      });
      return { url, sql };
    },
  };
}

/** A reader that is driven by hand. Each `reopen` is a restart from the last batch. */
export function drive(options) {
  const session = sessionFor();
  const warnings = [];
  const log = { ...session.log, warn: (line) => warnings.push(line) };
  let [reader, position, attempt] = [undefined, undefined, 0];
  onTestFinished(() => reader?.close());
  const read = async (limit) => {
    const batch = await reader.read(limit);
    position = batch.position;
    return batch.items;
  };
  return {
    checkpointId: session.checkpointId,
    warnings,
    read,
    position: () => position,
    commit: () => reader.committed(position),
    async reopen(from = position) {
      await reader?.close();
      reader = changeFeed(options);
      await reader.open(from, { ...session, log, attempt: ++attempt });
    },
    async take(count) {
      const items = [];
      while (items.length < count) items.push(...(await read(count - items.length)));
      return items;
    },
  };
}

export async function startJob(job, parameters = {}) {
  const engine = await openTestEngine([job]);
  onTestFinished(() => engine.close());
  const { id } = await engine.operator.launch(job.name, { parameters });
  return { ...engine, id };
}

export function mirror(feed, writer) {
  return startJob(
    defineJob({
      name: 'mirror',
      steps: (step) => [
        step
          .chunk('follow')
          .read(() => changeFeed(feed))
          .write(() => changeWriter(writer)),
      ],
    }),
  );
}
