import { setTimeout as sleep } from 'node:timers/promises';
import { listChangeFeeds, removeChangeFeed } from '../../engine/io/feed/slot.ts';
import { queryPostgres } from '../support/postgres.ts';
import { LAST_ID } from './job/plan.ts';
import { Random } from './random.ts';
import type { SharedServer } from './servers.ts';

const WRITE_MS = 80;

/** The table that a change feed follows. It is written to until `finish`, which lets the job complete. */
export class FeedSource {
  readonly #server: SharedServer;
  readonly #table: string;
  #writing: Promise<void> = Promise.resolve();
  #finished = false;

  constructor(server: SharedServer, table: string) {
    this.#server = server;
    this.#table = table;
  }

  async start(records: number, seed: number): Promise<void> {
    const table = this.#table;
    await this.#query(`CREATE TABLE ${table} (id integer PRIMARY KEY, amount integer, note text);
      ALTER TABLE ${table} REPLICA IDENTITY FULL;
      INSERT INTO ${table} SELECT n * 1000, n % 97, 'café' FROM generate_series(1, ${records}) n`);
    this.#writing = this.#write(records, new Random(String(seed)));
    // Its error waits for `rows`.
    this.#writing.catch(() => {});
  }

  finish(): void {
    this.#finished = true;
  }

  /** What the target must hold. */
  async rows(): Promise<unknown[][]> {
    this.finish();
    await this.#writing;
    return (await this.#query(`SELECT id, amount, note FROM ${this.#table}`)).map(Object.values);
  }

  async close(): Promise<void> {
    this.finish();
    const { alone, database } = this.#server;
    await alone(async () => {
      const own = (await listChangeFeeds(database)).filter(({ tables }) => tables.includes(this.#table));
      for (const { name } of own) await removeChangeFeed(database, name);
    });
  }

  /** Transactions of up to a few chunks, with keys that move across the place where the snapshot stands. */
  async #write(records: number, random: Random): Promise<void> {
    const table = this.#table;
    const anyId = (): number => 1 + random.below(records * 1000);
    const near = (count: number): string =>
      `WHERE id IN (SELECT id FROM ${table} WHERE id > ${anyId()} ORDER BY id LIMIT ${count})`;
    while (!this.#finished) {
      const free = anyId();
      await this.#query(`UPDATE ${table} SET amount = amount + 1 ${near(random.pick([1, 1, 3, 5, 90]))};
        DELETE FROM ${table} ${near(1)};
        INSERT INTO ${table} VALUES (${anyId()}, 5, 'new') ON CONFLICT DO NOTHING;
        UPDATE ${table} SET id = ${free} ${near(1)} AND NOT EXISTS (SELECT FROM ${table} WHERE id = ${free})`);
      await sleep(WRITE_MS);
    }
    await this.#query(`INSERT INTO ${table} SELECT ${LAST_ID}, sum(amount), 'last' FROM ${table}`);
  }

  #query(text: string): Promise<object[]> {
    return this.#server.alone(() => queryPostgres(this.#server.database, text));
  }
}
