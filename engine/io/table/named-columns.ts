import type { Log } from '../../define/log.ts';
import type { Input } from '../input/input.ts';
import {
  columnNames,
  continuesHeader,
  lackingColumns,
  rowBelowTitles,
  rowNaming,
  type SampleRow,
  sampleRows,
} from './header.ts';
import type { TableOptions } from './layouts.ts';
import { fieldsOf, numberOptions } from './row-shape.ts';
import type { Splitter } from './splitter.ts';
import { asBytes, type Dialect, type Names } from './table-format.ts';

/** For formats whose columns go by a row of names. */
export interface NamedColumnOptions extends TableOptions<readonly string[]> {
  /** Names the columns by their place, for a file without a header or with one that is of no use. */
  columns?: readonly string[];
  /**
   * Whether a row of column names comes first, or how many rows it takes. By default there is one, unless `columns`
   * is given and the first row does not spell them.
   */
  header?: boolean | number;
}

const DECIMAL_COMMA = /\d,(\d\d?|\d{4,})\D*$|\d[.\s]\d{3},\d|^\D*0,\d/;

/** Widens the window until it holds the head of the table, and gives its rows. */
export async function headRows(input: Input, splitter: Splitter, options: NamedColumnOptions): Promise<SampleRow[]> {
  const sample = (): SampleRow[] => sampleRows(input, splitter, asBytes(options.comment));
  const enough = (rows: SampleRow[]): SampleRow[] | undefined => (rows.length > 0 || input.ended ? rows : undefined);
  return (await input.until(() => enough(sample()))) as SampleRow[];
}

/** The dialect of a table that is split in one way throughout. */
export function namedColumns(
  input: Input,
  splitter: Splitter,
  options: NamedColumnOptions,
  log: Log,
): Dialect<readonly string[]> {
  const { schema, columns } = options;
  const fields = fieldsOf(schema);

  /** The names, and the rows below them. */
  function findHeader(rows: SampleRow[]): [Names | undefined, SampleRow[]] {
    const spellsColumns = columns && rowNaming(rows.slice(0, 1), columns).count === columns.length;
    const { header = !columns || spellsColumns } = options;
    if (!header) return [undefined, rows];

    let index = 0;
    if (fields.size > 0 && !columns) index = rowNaming(rows, [...fields.keys()]).index;
    else if (options.skipLines === undefined && !spellsColumns) index = rowBelowTitles(rows, input);
    const isTall = options.header === undefined && !schema && !columns && continuesHeader(rows.slice(index));
    const end = index + (isTall ? 2 : Number(header));
    const [head, data] = [rows.slice(index, end), rows.slice(end)];
    const [first, last] = [head[0] as SampleRow, head.at(-1) as SampleRow];
    if (index > 0) log.info(`${input.place(first.line)} is the header. What stands above it is passed over.`);

    const byName = !columns || (spellsColumns && options.header === undefined);
    const names = byName ? columnNames(head, data, schema, input, columns) : columns;
    const lacking = lackingColumns(names, schema);
    if (lacking) throw input.fatal(lacking, first.line);
    const absent = [...fields].filter(([name, field]) => field && !names.includes(name)).map(([name]) => name);
    if (absent.length > 0) log.info(`${input.name} lacks the optional columns ${absent.join(', ')}.`);
    input.at = last.end;
    input.line = last.endLine;
    return [names, data];
  }

  const dialect: Dialect<readonly string[]> = {
    layout: (names) => ({ splitter, names }),
    async readHeader() {
      const rows = await headRows(input, splitter, options);
      if (rows.length === 0) return undefined;
      const [names, data] = findHeader(rows);
      dialect.hasDecimalCommas = (names ?? columns ?? [...fields.keys()]).some(
        (name, index) =>
          numberOptions(fields.get(name as string)) &&
          data.some(({ cells }) => DECIMAL_COMMA.test(String(cells[index]).slice(0, 40))),
      );
      return names;
    },
  };
  return dialect;
}
