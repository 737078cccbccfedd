import { once } from 'node:events';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { defineJob, sqlWriter } from '../../engine/index.ts';
import { openTestEngine } from '../../engine/testing/index.ts';
import { freshPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/repositories.ts';

/** One engine for all the tests of a file or a `describe`, to which each test adds its jobs. */
export function sharedWorkshop(kind = 'sqlite') {
  const jobs = [];
  let made = 0;
  const shop = {
    /** Takes the options of `defineJob`, or only `steps`. A job with the name of an earlier one replaces it. */
    job(options) {
      const job = defineJob({
        name: `job-${++made}`,
        ...(typeof options === 'function' ? { steps: options } : options),
      });
      jobs.splice(0, jobs.length, ...jobs.filter(({ name }) => name !== job.name).slice(-5), job);
      return job;
    },
    runOnce: (options, parameters) => shop.run(shop.job(options), parameters),
    /** For job code: has an operator stop the run, and waits until the request has arrived. */
    async stopNow({ execution, signal }) {
      await shop.operator.stop(execution.id);
      await aborted(signal);
    },
  };
  beforeAll(async () => {
    Object.assign(shop, await openTestEngine(jobs, kind === 'sqlite' ? {} : { databaseUrl: await freshPostgres() }));
  });
  afterAll(() => shop.close());
  return shop;
}

export const aborted = async (signal) => void (signal.aborted || (await once(signal, 'abort')));

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const rowsUpTo = (count) => upTo(count).map((id) => ({ id }));

/** `name STATUS` for each step execution. */
export const pathOf = (run) => run.steps.map(({ name, status }) => `${name} ${status}`);
export const namesOf = (run) => run.steps.map(({ name }) => name).join(' ');

export const refusal = (code, message = /./) => ({ body: { code }, message: expect.stringMatching(message) });

export function raise(error) {
  throw typeof error === 'string' ? new Error(error) : error;
}

export const nothing = () => {};

/** A tasklet that fails in the instance's first attempts. */
export const failsUntil =
  (attempt) =>
  ({ execution }) =>
    execution.attempt < attempt && raise('Not yet');

/** A SQLite database whose table `items` has no key, so that a doubled row would show. */
export function scratchTarget(check = 'true') {
  const db = new Database(join(scratchFolder(), 'target.db'));
  onTestFinished(() => db.close());
  db.exec(`CREATE TABLE items (id INTEGER CHECK (${check})); CREATE TABLE rejects (id INTEGER)`);
  const url = `sqlite:${db.name}`;
  return {
    db,
    url,
    writer: () => sqlWriter({ url, table: 'items' }),
    ids: (table = 'items') => db.prepare(`SELECT id FROM ${table} ORDER BY rowid`).pluck().all(),
  };
}
