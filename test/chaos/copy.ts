import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Order } from './crew.ts';
import type { Servers } from './servers.ts';
import { type OpenTarget, TARGETS, type Target } from './targets.ts';
import type { Trial } from './trial.ts';

const WRITE_MS = 100;
/** With so many records, the copy takes as long as the other modes' job. */
const ROWS_PER_SECOND = 1000;

/** The built-in `copy-table`, from a table that is written to meanwhile. `amount` rises with every write. */
export class Copy {
  readonly order: Order;
  readonly #trial: Trial;
  readonly #source: Required<Pick<OpenTarget, 'query'>> & OpenTarget;
  readonly #table: string;
  readonly #incremental: boolean;
  #writing: Promise<void> | undefined;

  /** The source is a database of the target's kind, or SQLite. */
  static async prepare(trial: Trial, servers: Servers, mode: string): Promise<Copy> {
    const table = `${trial.plan.table}_source`;
    const kind = TARGETS[trial.random.pick([trial.setup.target, trial.setup.target, 'sqlite'])] as Target;
    const copy = new Copy(trial, await kind.open({ folder: join(trial.folder, 'out'), table, servers }), table, mode);
    await copy.#fill(mode);
    copy.#writing = copy.#write();
    // Its error waits for `stopWriting`.
    copy.#writing.catch(() => {});
    return copy;
  }

  private constructor(trial: Trial, source: OpenTarget, table: string, mode: string) {
    const { plan, random } = trial;
    this.#trial = trial;
    this.#source = source as Required<OpenTarget>;
    this.#table = table;
    this.#incremental = mode === 'incremental';
    this.order = {
      job: 'copy-table',
      connections: {
        source: { url: source.url as string, readOnly: true },
        target: { url: trial.target.url, readOnly: false },
      },
      parameters: {
        ...{ from: 'source', fromTable: table, to: 'target', toTable: plan.table, key: ['id'] },
        ...{ chunkSize: plan.chunkSize, rowsPerSecond: ROWS_PER_SECOND, partitions: random.pick([1, 3]) },
        ...(this.#incremental ? { incremental: 'amount', overlap: 0 } : { mode, where: `id <= ${plan.records}` }),
      },
    };
  }

  async stopWriting(): Promise<void> {
    const writing = this.#writing;
    this.#writing = undefined;
    await writing;
  }

  /** One more run takes what has changed since the first began. It reads no row that the first has lost. */
  async catchUp(): Promise<void> {
    await this.stopWriting();
    if (!this.#incremental) return;
    // Without this parameter it is another instance, which finds the same key by itself.
    delete this.order.parameters.key;
    for (let tries = 0; tries < 3 && (await this.#trial.launch()); tries++);
  }

  /** What the target must hold. */
  async rows(): Promise<unknown[][]> {
    return (await this.#source.rows()).filter(([id]) => this.#incremental || Number(id) <= this.#trial.plan.records);
  }

  async #fill(mode: string): Promise<void> {
    const { plan, output } = this.#trial;
    const rows = Array.from({ length: plan.records }, (_, index) => `(${index + 1}, ${index + 1}, 'cafe')`);
    if (!this.#source.server) await this.#source.query('PRAGMA journal_mode = WAL');
    await this.#source.query(`INSERT INTO ${this.#table} VALUES ${rows}`);
    await this.#source.query(`CREATE UNIQUE INDEX ${this.#table}_id ON ${this.#table} (id)`);
    if (mode === 'incremental') await output.query?.(`CREATE UNIQUE INDEX ${plan.table}_id ON ${plan.table} (id)`);
    if (mode === 'replace') await output.query?.(`INSERT INTO ${plan.table} VALUES (0, 0, 'stale')`);
  }

  /** A whole copy promises nothing of a row that changes under it, so only an incremental one meets updates. */
  async #write(): Promise<void> {
    const { plan, random } = this.#trial;
    await sleep(WRITE_MS);
    for (let amount = plan.records + 1; this.#writing; amount++) {
      await this.#source.query(
        this.#incremental && amount % 2 === 0
          ? `UPDATE ${this.#table} SET amount = ${amount}, note = 'changed' WHERE id = ${1 + random.below(plan.records)}`
          : `INSERT INTO ${this.#table} VALUES (${amount}, ${amount}, 'new')`,
      );
      await sleep(WRITE_MS);
    }
  }
}
