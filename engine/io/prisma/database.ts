import type { CheckpointClaim, OpenTransaction, StoredCheckpoint, TargetDatabase } from '../../define/database.ts';
import { errorKind } from '../../define/error-kind.ts';
import { FatalError } from '../../define/errors.ts';
import { CheckpointRow } from '../sql/checkpoint-row.ts';
import type { Dialect, Statements } from '../sql/dialect.ts';
import { mysql } from '../sql/mysql/dialect.ts';
import { postgres } from '../sql/postgres/dialect.ts';
import { underSavepoint } from '../sql/savepoints.ts';
import { COMMIT_BY_DDL, refuseTransactionControl, transactionControlError } from '../sql/script-commands.ts';
import { sqlite } from '../sql/sqlite/dialect.ts';
import { RECOVERS, swallowed } from '../sql/transaction.ts';
import { translated } from './errors.ts';
import { type FragileProbe, fragileProbe } from './fragile.ts';

/** What Batchyard uses of a client's transactions. */
export interface PrismaRaw {
  $queryRawUnsafe(text: string, ...values: never[]): PromiseLike<unknown>;
  $executeRawUnsafe(text: string, ...values: never[]): PromiseLike<number>;
}

/** Any generated Prisma client. */
export interface PrismaClientLike extends PrismaRaw {
  $transaction(...parts: never[]): unknown;
}

interface Operation {
  model?: string;
  args: unknown;
  query(args: unknown): Promise<unknown>;
}

interface Client {
  $extends(extension: { query: { $allOperations(operation: Operation): Promise<unknown> } }): Client;
  $transaction<T>(work: (tx: PrismaRaw) => Promise<T>, options: { maxWait: number; timeout: number }): Promise<T>;
}

const DIALECTS: Record<string, Dialect> = { postgresql: postgres, postgres, sqlite, mysql };
const COMMITS_ON_MYSQL =
  /^(\s|--.*\n|\/\*[^*]*\*\/)*(ALTER|ANALYZE|LOCK|OPTIMIZE|RENAME|TRUNCATE|(CREATE|DROP)(?!\s+TEMPORARY))\b/i;
/** Prisma's defaults of 2 and 5 seconds suit a web request. A step has its own time limit. */
const PATIENCE = { maxWait: 600_000, timeout: 2 ** 31 - 1 };

/** The database behind a job's own Prisma client. The client stays the job's, and is never disconnected here. */
export class PrismaDatabase implements TargetDatabase<PrismaRaw> {
  readonly name = "a Prisma client's database";
  readonly #given: Client;
  readonly #client: Client;
  readonly #dialect: Dialect;
  #row: CheckpointRow | undefined;
  #probe: FragileProbe | undefined;
  /** Of several writers, the one whose database the engine claims. */
  #claimant: PrismaDatabase | undefined;
  /** Of the open transaction, since its last savepoint. */
  #failure: { error: unknown } | undefined;

  constructor(client: PrismaClientLike) {
    const provider = String(Reflect.get(client, '_activeProvider'));
    const dialect = DIALECTS[provider];
    if (!dialect) throw new FatalError(`prismaWriter takes a client for PostgreSQL, MySQL or SQLite, not ${provider}.`);
    this.#given = client as unknown as Client;
    this.#dialect = dialect;
    this.#client = this.#given.$extends({ query: { $allOperations: (call) => this.#watch(call) } });
  }

  join(other: TargetDatabase<unknown>): boolean {
    if (!(other instanceof PrismaDatabase) || other.#given !== this.#given) return false;
    if (other !== this) other.#claimant = this;
    return true;
  }

  async claim(claim: CheckpointClaim): Promise<StoredCheckpoint | undefined> {
    const transact = <T>(work: (sql: Statements) => Promise<T>): Promise<T> =>
      this.#transact((tx) => work(statements(tx)));
    this.#row = undefined;
    const claimed = await CheckpointRow.claim({ dialect: this.#dialect, sql: this.#alone, transact }, claim);
    this.#row = claimed?.row;
    this.#probe = await fragileProbe(this.#dialect, this.#alone);
    return claimed?.stored;
  }

  transaction(seq: number, work: (open: OpenTransaction<PrismaRaw>) => Promise<string>): Promise<void> {
    return this.#transact(async (tx) => {
      if (!this.#row) throw new FatalError('The checkpoint must be claimed first.');
      const run = async (texts: readonly string[]): Promise<void> => {
        for (const text of texts) await tx.$executeRawUnsafe(text);
      };
      const savepoint = (part: () => Promise<void>): Promise<void> =>
        this.#dialect === mysql ? this.#nested(tx, part) : underSavepoint(run, part, this.#dialect.checkDeferred);
      await this.#row.advance(statements(tx), seq, () => work({ tx, savepoint }));
    });
  }

  async fragileWrite(tx: PrismaRaw): Promise<string | undefined> {
    return this.#claimant ? this.#claimant.fragileWrite(tx) : this.#probe?.(statements(tx));
  }

  async release(): Promise<void> {
    await this.#row?.release(this.#alone);
  }

  async close(): Promise<void> {}

  /**
   * Our own statements, which are not watched. On SQLite a client has one connection, where a bare statement would
   * join whatever transaction is open.
   */
  readonly #alone: Statements = {
    query: (text, values) => this.#transact((tx) => statements(tx).query(text, values), this.#given),
    execute: (text, values) => this.#transact((tx) => statements(tx).execute(text, values), this.#given),
  };

  async #transact<T>(work: (tx: PrismaRaw) => Promise<T>, client = this.#client): Promise<T> {
    this.#failure = undefined;
    let thrown: { error: unknown } | undefined;
    const watched = (tx: PrismaRaw): Promise<T> =>
      work(tx).catch((error: unknown) => {
        thrown = { error: client === this.#client ? error : translated(error) };
        throw error;
      });
    return client.$transaction(watched, PATIENCE).catch((error: unknown) => {
      throw thrown ? thrown.error : translated(error);
    });
  }

  /** MySQL cannot prepare a SAVEPOINT, and Prisma prepares each raw statement. Its nested transactions send one as text. */
  async #nested(tx: PrismaRaw, part: () => Promise<void>): Promise<void> {
    if (this.#failure) throw swallowed(this.#failure.error);
    try {
      await (tx as unknown as Client).$transaction(async () => {
        await part();
        if (this.#failure) throw swallowed(this.#failure.error);
      }, PATIENCE);
    } catch (error) {
      // A deadlock has undone the whole transaction, and not only this part.
      if (errorKind(error) !== 'transient') this.#failure = undefined;
      throw error;
    }
  }

  /** Sees every statement of a transaction. After a failure, a database may be committing each one by itself. */
  async #watch({ model, args, query }: Operation): Promise<unknown> {
    const text = model ? '' : rawText(args);
    if (this.#failure && !RECOVERS.test(text)) throw swallowed(this.#failure.error);
    try {
      refuseTransactionControl(text, this.#dialect.opaqueText ?? /'[^']*'|"[^"]*"|`[^`]*`/);
      if (this.#dialect === mysql && COMMITS_ON_MYSQL.test(text)) throw transactionControlError(COMMIT_BY_DDL);
      const result = await query(args);
      if (RECOVERS.test(text)) this.#failure = undefined;
      return result;
    } catch (error) {
      const failure = translated(error);
      this.#failure ??= { error: failure };
      throw failure;
    }
  }
}

/** A raw call's arguments are its text and values, or an object with the parts of a template. */
function rawText(args: unknown): string {
  return Array.isArray(args) ? String(args[0]) : (Object(args).strings?.join('?') ?? '');
}

function statements(tx: PrismaRaw): Statements {
  return {
    query: async <Row>(text: string, values: readonly unknown[] = []) =>
      (await tx.$queryRawUnsafe(text, ...(values as never[]))) as Row[],
    execute: async (text, values = []) => tx.$executeRawUnsafe(text, ...(values as never[])),
  };
}
