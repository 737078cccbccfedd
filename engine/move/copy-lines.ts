import type { Reader } from '../define/reader.ts';
import type { Writer } from '../define/writer.ts';
import { KeysetReader } from '../io/keyset-reader.ts';
import { SqlDatabase } from '../io/sql/database.ts';
import { doubleQuote, type Statement } from '../io/sql/dialect.ts';
import type { SqlSource } from '../io/sql/source.ts';
import { describeTable } from '../io/sql/table.ts';
import type { LoadPlan } from './load-plan.ts';
import type { Row } from './plan.ts';

// Between PostgreSQL columns of one type, a row travels as the line that COPY wrote, and is never parsed.

const CHUNKS_IN_FLIGHT = 4;
const ESCAPED: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

function cellsOf(line: string): (string | null)[] {
  const unescaped = (cell: string): string => cell.replace(/\\(.)/gs, (_, letter) => ESCAPED[letter] ?? letter);
  return Buffer.from(line, 'latin1')
    .toString()
    .slice(0, -1)
    .split('\t')
    .map((cell) => (cell === '\\N' ? null : unescaped(cell)));
}

/** Whether a line of the source is a row of the target as it stands, and COPY does what INSERT would. */
export function passesLines({ pairs, table, mapping }: LoadPlan): boolean {
  const names = new Set(pairs.map(({ source }) => source.name));
  return (
    (table?.plain ?? true) &&
    names.size === pairs.length &&
    mapping.key.every((name) => names.has(name)) &&
    pairs.every(
      ({ source, target }) =>
        source.brand === 'postgres' &&
        target.brand === 'postgres' &&
        (source.type === target.type || (target.type === 'text' && source.family === 'other')),
    )
  );
}

/** Its positions, and the records of its failures, are those of the ordinary reader. */
export function lineReader(source: SqlSource<Row>): Reader<string> {
  return new KeysetReader<string, string>(
    {
      name: source.name,
      open: () => source.open(),
      survey: () => source.survey(),
      page: (...page) => source.lines(...page),
      keyOf: (line) => source.keyOf(cellsOf(line)),
      batchOf: (lines) => ({ items: lines, origin: (index) => source.originOf(cellsOf(lines[index] as string)) }),
      close: () => source.close(),
    },
    undefined,
  );
}

export function lineWriter(url: string, table: string, columns: string[]): Writer<string> {
  const database = new SqlDatabase(url);
  let text: string;
  let pipelines = false;
  const copy = (lines: string[]): Statement[] =>
    lines.length > 0
      ? [{ text, values: [], data: Buffer.from(lines.join(''), 'latin1'), item: 0, items: lines.length }]
      : [];
  const write = async (lines: string[]): Promise<void> => void (await database.connection.executeAll(copy(lines)));
  return {
    database,
    write,
    async open() {
      const { sql } = await describeTable(database.connection, table, database.name);
      text = `COPY ${sql} (${columns.map(doubleQuote)}) FROM STDIN`;
      pipelines = database.connection.pipelines;
    },
    get chunksInFlight() {
      return pipelines ? CHUNKS_IN_FLIGHT : 1;
    },
    async commit(lines, { seq, state }) {
      if (pipelines) await database.commitAtOnce(seq, state, copy(lines));
      else await database.transaction(seq, () => write(lines).then(() => state));
    },
  };
}
