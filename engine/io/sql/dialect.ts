import type { CheckpointClaim } from '../../define/database.ts';
import type { Address } from './address.ts';
import type { Cell, Rows, Table } from './table.ts';

/** The least that the checkpoint needs of a connection, so that it also works through a Prisma client. */
export interface Statements {
  query<Row>(text: string, values?: readonly unknown[]): Promise<Row[]>;
  execute(text: string, values?: readonly unknown[]): Promise<number>;
}

/** How one kind of database spells things. It loads its driver only in `connect`. */
export interface Dialect {
  quote(name: string): string;
  /** For the value at `index`, counted from 0. */
  placeholder(index: number): string;
  /** The column types and table options of our own tables. */
  ddl: { text: string; bytes: string; options: string };
  /** Takes a table's bare name, and gives its full quoted `name`, or no row. */
  locateTable: string;
  /** Ends a SELECT so that it locks its rows and leaves out those that are locked. Absent without row locks. */
  lockOrSkip?: string;
  /** Whether `(a, b) > (x, y)` can use an index. */
  comparesRows: boolean;
  /** Matches a string, quoted name or comment. Absent where the database itself refuses a job's COMMIT. */
  opaqueText?: RegExp;
  /** Labels the open transaction so that `evict` can find it. */
  label?(claim: CheckpointClaim): Statement;
  /** Ends the labelled transactions of this and earlier attempts on other connections. */
  evict?(sql: Statements, claim: CheckpointClaim): Promise<void>;
  /** Raises now what deferred constraints would raise at COMMIT, and leaves them deferred. */
  checkDeferred?: readonly string[];
  /** Stop and resume the check of foreign keys, where that would end an insert before its other rows are seen. */
  foreignKeys?: { off: string; on: string };
  connect(address: Address, purpose: 'read' | 'write'): Promise<Connection>;
}

export interface Statement {
  text: string;
  values: readonly Cell[];
  /** The input of a COPY. */
  data?: Buffer;
  /** The items that it writes: the index of the first, and how many. */
  item?: number;
  items?: number;
  /** Thrown in place of a data error. */
  refusal?(): Error;
}

export interface ResultColumn {
  name: string;
  /** Makes a job's value of what the driver gave. Never given null. */
  decode?(raw: never): unknown;
  /** Wraps a placeholder so that a raw value compares exactly with this column. */
  cast?(placeholder: string): string;
  /** Set if `>` and ORDER BY disagree about this column's type. */
  unordered?: boolean;
}

export interface Result {
  columns: ResultColumn[];
  /** As the driver gave them. These can be sent back as values without loss. */
  rows: unknown[][];
  changed: number;
}

/** One connection. Its methods throw `DataError` for a refused value and `TransientError` once it is lost. */
export interface Connection {
  readonly usable: boolean;
  readonly inTransaction: boolean;
  /** Whether `executeAll` outside a transaction is atomic, and its calls may overlap. */
  readonly pipelines: boolean;
  begin(): Promise<void>;
  commit(): Promise<void>;
  rollback(): Promise<void>;
  query(text: string, values?: readonly unknown[]): Promise<Result>;
  /** The rows of one of our own SELECTs as lines of COPY's text format, undecoded: a character for each byte. */
  copyOut?(text: string, values: readonly unknown[]): Promise<string[]>;
  /** One or more statements without values. Gives the number of rows changed. */
  script(text: string): Promise<number>;
  /** Runs statements in order, in as few round trips as it can. Gives the number of rows that each changed. */
  executeAll(statements: readonly Statement[]): Promise<number[]>;
  /** A faster way to insert these rows, or to upsert them by `key`, than a statement for each, if there is one. */
  bulk?(table: Table, rows: Rows, key?: readonly string[]): Statement[] | undefined;
  /** For a database that has no statement for `Dialect.checkDeferred`. */
  checkDeferred?(): void;
  /** Says why some write of the open transaction would not survive a crash or a rollback. */
  fragileWrite?(): Promise<string | undefined>;
  describe(path: readonly string[]): Promise<Table | undefined>;
  tableNames(): Promise<string[]>;
  /** Makes the session as good as new. Absent where connecting is cheap. */
  reset?(): Promise<void>;
  close(): Promise<void>;
}

export function doubleQuote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function placeholders(dialect: Dialect, count: number): string[] {
  return Array.from({ length: count }, (_, index) => dialect.placeholder(index));
}

/** The text of a tagged template, with the dialect's placeholders for its values. */
export function templateText(dialect: Dialect, parts: readonly string[]): string {
  return parts.reduce((text, part, index) => text + dialect.placeholder(index - 1) + part);
}
