// What the cases of the reader and writer benchmark share.
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';

/** The compiled engine, as users run it. @type {typeof import('batchyard')} */
export const batchyard = await import(new URL('../../dist/index.js', import.meta.url).href);

/**
 * @typedef {{ rows: number, folder: string, url?: string }} Setting
 * `folder` is the case's own scratch folder, and `url` is what its `start` gave.
 *
 * @typedef {object} Case
 * @property {string} name
 * @property {string} baseline The library or driver that `bare` uses.
 * @property {number} [share] Scales the number of rows, for a slow format.
 * @property {() => Promise<{ url: string, stop(): Promise<void> }>} [start] Starts a server, once for the case.
 * @property {(setting: Setting) => Promise<unknown>} [prepare] Makes the input, once for each size.
 * @property {(setting: Setting) => Promise<unknown>} [reset] Runs before each measurement.
 * @property {(setting: Setting) => Promise<number>} ours Runs in a new process, and gives the rows that it moved.
 * @property {(setting: Setting) => Promise<number>} bare The same work without Batchyard.
 */

/** Each file in `cases/` exports an array of them. @returns {Promise<Case[]>} */
export async function loadCases() {
  const folder = new URL('cases/', import.meta.url);
  const modules = await Promise.all(readdirSync(folder).map((name) => import(new URL(name, folder).href)));
  return modules.flatMap((module) => module.default);
}

export const CHUNK = 1000;
const NAMES = ['Ada Berg', 'Chloé Dubois', 'Farid Haddad', 'Iñigo García', 'Jun Ito'];
const NOTES = ['', '', 'gift wrap', 'fragile, keep dry', 'size 12" pan', 'leave at door'];

/** @typedef {ReturnType<typeof sale>} Sale */
/** @param {number} id */
function sale(id) {
  return {
    order_id: id,
    order_date: `2026-0${1 + (id % 9)}-${10 + (id % 19)}`,
    customer: /** @type {string} */ (NAMES[id % NAMES.length]),
    email: `user${(id * 7919) % 900_000}@example.com`,
    sku: `SKU-${10_000 + ((id * 31) % 5000)}`,
    quantity: 1 + (id % 9),
    total_cents: 99 + ((id * 613) % 50_000),
    note: /** @type {string} */ (NOTES[id % NOTES.length]),
  };
}

/** @param {number} rows @returns {Generator<Sale[]>} */
export function* chunksOf(rows) {
  for (let done = 0; done < rows; done += CHUNK) {
    yield Array.from({ length: Math.min(CHUNK, rows - done) }, (_, index) => sale(done + index + 1));
  }
}

/** @returns {import('batchyard').IoSession} */
export function newSession() {
  const { signal } = new AbortController();
  const fixed = { attempt: 1, replayId: undefined, acceptChangedInput: false, log: console };
  return { ...fixed, checkpointId: randomUUID(), signal, lock: async () => {} };
}

/** Reads to the end, as a step would. @param {import('batchyard').Reader<unknown, any>} reader @returns {Promise<number>} */
export async function drain(reader) {
  let count = 0;
  await reader.open(undefined, newSession());
  for (let batch = await reader.read(CHUNK); batch; batch = await reader.read(CHUNK)) {
    if (batch.rejects?.[0]) throw batch.rejects[0].error;
    count += batch.items.length;
  }
  await reader.close?.();
  return count;
}

/**
 * Writes and publishes a file, as a step would.
 * @param {import('batchyard').Writer<Sale, any>} writer @param {number} rows @returns {Promise<number>}
 */
export async function fill(writer, rows) {
  const session = newSession();
  await writer.open?.(undefined, session);
  for (const chunk of chunksOf(rows)) {
    await writer.write(chunk, { tx: undefined, keyOf: String });
    writer.position?.();
  }
  await writer.finish?.();
  await writer.sync?.();
  await writer.publish?.(writer.position?.(), { tx: undefined, session });
  await writer.close?.();
  return writer.position?.().records;
}

/**
 * Commits each chunk with a checkpoint, as a step would.
 * @param {import('batchyard').Writer<Sale, any, any>} writer @param {number} rows @returns {Promise<number>}
 */
export async function commitAll(writer, rows) {
  const [session, database] = [newSession(), /** @type {NonNullable<typeof writer.database>} */ (writer.database)];
  await database.claim({ checkpointId: session.checkpointId, attempt: 1, create: true });
  await writer.open?.(undefined, session);
  const state = 'x'.repeat(500);
  const inFlight = [];
  let seq = 0;
  for (const chunk of chunksOf(rows)) {
    const write = async (/** @type {{ tx: unknown }} */ { tx }) => writer.write(chunk, { tx, keyOf: String });
    seq++;
    inFlight.push(
      writer.commit?.(chunk, { seq, state }) ?? database.transaction(seq, (open) => write(open).then(() => state)),
    );
    if (inFlight.length >= (writer.chunksInFlight ?? 1)) await inFlight.shift();
  }
  await Promise.all(inFlight);
  await database.release();
  await database.close();
  return rows;
}

/** The tests' own ways to start a server or make a client. @param {string} file @returns {Promise<any>} */
export async function fromTests(file) {
  return (await import('jiti')).createJiti(import.meta.url).import(`../../test/support/${file}`);
}
