import type { z } from 'zod';
import { FatalError } from '../../define/errors.ts';
import type { Log } from '../../define/log.ts';
import type { InputFormat } from '../input/file-reader.ts';
import type { Input } from '../input/input.ts';
import { RecordError, show } from '../input/schema.ts';
import { lackingColumns, sampleRows } from './header.ts';
import { type Layout, lineMatcher, type TableEnvelope, type TableItem, type TableOptions } from './layouts.ts';
import { type Cell, fieldsOf, RowShape, type RowTraits, reviver } from './row-shape.ts';
import type { Splitter } from './splitter.ts';
import { envelopeRecord, LAYOUT, type RowKind, splitRow, TableScanner } from './table-scanner.ts';

export type Names = readonly (string | undefined)[];

/** What one format of rows and cells knows about one input. */
export interface Dialect<Columns> extends RowTraits {
  /** How a layout's lines are split, and the names of their cells if `columns` gives them. */
  layout(columns: Columns | undefined): { splitter: Splitter; names?: Names };
  /** Moves past titles and column names, and gives the names. */
  readHeader?(): Promise<Names | undefined>;
  lineOf?: (line: string) => string;
}

/** What delimited files, fixed-width files and workbooks share: layouts, header and trailer records, and replays. */
export function tableFormat<Columns, Options extends TableOptions<Columns>>(
  options: Options,
  dialectOf: (input: Input, log: Log) => Promise<Dialect<Columns>> | Dialect<Columns>,
): InputFormat<TableItem<Options>, TableEnvelope<Options>> {
  type Item = TableItem<Options>;
  const { layouts, headerRecord, trailerRecord } = options;
  if (layouts && (options.schema || options.columns)) {
    throw new FatalError('With layouts, the schema and the columns belong in each layout.');
  }
  const revivers = new Map<unknown, (record: object) => Item>(
    layouts?.map(({ pattern, schema }) => [String(pattern), reviver(schema, options)]) ?? [
      [undefined, reviver(options.schema, options)],
    ],
  );

  async function begin(input: Input, log: Log): Promise<TableScanner<Item>> {
    for (let left = options.skipLines ?? 0; left > 0; left--) {
      if ((await input.until(() => input.readLine())) === undefined) break;
    }
    const dialect = await dialectOf(input, log);
    input.warnIfEmpty(log);

    const kindOf = <Made>({ pattern, columns, schema }: Partial<Layout<Columns>>, found?: Names): RowKind<Made> => {
      const { splitter, names = namesOf(schema) } = dialect.layout(columns);
      const lacking = lackingColumns(found ?? names ?? [], schema);
      if (lacking) throw new FatalError(`In ${input.name} ${lacking}`);
      const rules = { ...options, ...dialect };
      const known = (found ?? names) && RowShape.of<Made>((found ?? names) as Names, schema, rules);
      const numbered = new Map<number, RowShape<Made>>();
      const shape = (cells: readonly Cell[]): RowShape<Made> => {
        if (known) return known;
        // Without names, each width gets `column_1` and so on; a plain table keeps the width of its first row.
        const width = pattern === undefined ? 0 : cells.length;
        if (!numbered.has(width))
          numbered.set(
            width,
            RowShape.of(
              cells.map((_, n) => `column_${n + 1}`),
              schema,
              rules,
            ),
          );
        return numbered.get(width) as RowShape<Made>;
      };
      if (pattern === undefined) return { splitter, shape };
      return { splitter, shape, pattern: String(pattern), matches: lineMatcher(pattern) };
    };

    const header = headerRecord && (await readHeaderRecord(input, kindOf(headerRecord), dialect));
    const found = layouts ? undefined : await dialect.readHeader?.();
    const kinds = layouts?.map((layout) => kindOf<Item>(layout)) ?? [kindOf<Item>(options, found)];
    const [only] = kinds as [RowKind<Item>];
    // The file's first row sets the width of a table without names, wherever a restart or a partition begins.
    const [first] = layouts || found ? [] : sampleRows(input, only.splitter, asBytes(options.comment), 1);
    if (first) only.shape(first.cells);
    return new TableScanner(input, {
      kinds,
      header,
      trailer:
        trailerRecord && kindOf(trailerRecord, trailerRecord.columns || trailerRecord.schema ? undefined : found),
      comment: asBytes(options.comment),
      lineOf: dialect.lineOf,
    });
  }

  return {
    byLine: true,
    hasEnvelope: Boolean(headerRecord ?? trailerRecord),
    begin: begin as InputFormat<Item, TableEnvelope<Options>>['begin'],
    revive(record) {
      const { [LAYOUT]: pattern, ...row } = record as Record<string, unknown>;
      const revive = revivers.get(pattern);
      if (revive) return revive(row);
      throw new RecordError(`the record has no layout; set "${LAYOUT}" to a layout's pattern and give it its columns`);
    },
  };
}

/** Text as it stands in `Window.text`. */
export function asBytes(text: string | undefined): string | undefined {
  return text ? Buffer.from(text).toString('latin1') : undefined;
}

function namesOf(schema: z.ZodType | undefined): Names | undefined {
  const names = [...fieldsOf(schema).keys()];
  return names.length > 0 ? names : undefined;
}

async function readHeaderRecord(input: Input, kind: RowKind, { lineOf }: Dialect<never>): Promise<unknown> {
  for (let cells: Cell[] | undefined = []; ; ) {
    cells = await input.until(() => {
      input.begin();
      return input.at < input.bytes.length ? splitRow(input, kind.splitter) : undefined;
    });
    if (!cells) throw input.fatal('the file ends before its header record.');
    if (cells.length === 0) continue;
    const line = input.decode(input.start, input.lineEnd(input.start));
    if (kind.matches?.(lineOf?.(line) ?? line) === false) {
      throw input.fatal(`expected the header record, ${kind.pattern}, and found ${show(line)}.`, input.startLine);
    }
    return envelopeRecord(kind, cells, input, 'header record');
  }
}
