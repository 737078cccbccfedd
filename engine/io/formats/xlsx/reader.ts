import { FatalError } from '../../../define/errors.ts';
import type { Log } from '../../../define/log.ts';
import type { Reader } from '../../../define/reader.ts';
import { type FilePosition, FileReader } from '../../input/file-reader.ts';
import type { Input } from '../../input/input.ts';
import type { Window } from '../../input/window.ts';
import type { TableEnvelope, TableItem } from '../../table/layouts.ts';
import { headRows, type NamedColumnOptions, namedColumns } from '../../table/named-columns.ts';
import { type Cell, isBlank } from '../../table/row-shape.ts';
import type { Splitter } from '../../table/splitter.ts';
import { type Dialect, tableFormat } from '../../table/table-format.ts';
import { checkFileOptions } from '../options.ts';
import { openSheet, type SheetSource } from './sheet.ts';

export interface XlsxReaderOptions extends Omit<NamedColumnOptions, 'comment'> {
  /** A name, or a place among the visible sheets counted from 1. The default is the first. */
  sheet?: string | number;
}

/** Reads a sheet of a workbook as `csvReader` reads a file. Dates come as `2026-01-31`, and formulas as their results. */
export function xlsxReader<const Options extends XlsxReaderOptions = Record<never, never>>(
  path: string,
  options: Options = {} as Options,
): Reader<TableItem<Options>, FilePosition, TableEnvelope<Options>> {
  checkFileOptions('xlsxReader', options);
  const format = tableFormat<readonly string[], Options>(options, (input, log) => sheetDialect(input, options, log));
  return new FileReader(path, {}, { ...format, open: () => openSheet(path, options.sheet) });
}

class SheetSplitter implements Splitter {
  problem: string | undefined;
  /** Rows are filled up to it, so that titles and headers look as they would in CSV. */
  width = 0;

  split(window: Window): Cell[] | undefined {
    const line = window.readLine();
    if (!line) return line === undefined ? undefined : [];
    const cells: Cell[] = JSON.parse(line);
    const unknown = cells.indexOf(null);
    this.problem =
      unknown < 0
        ? undefined
        : `cell ${unknown + 1} is a formula with no stored result; open the workbook in a spreadsheet and save it`;
    if (cells.every(isBlank)) return [];
    while (cells.length < this.width) cells.push('');
    return cells;
  }
}

async function sheetDialect(input: Input, options: XlsxReaderOptions, log: Log): Promise<Dialect<readonly string[]>> {
  const { otherSheets } = input.source as SheetSource;
  const advice = `The workbook also has the sheets ${otherSheets.map((name) => `"${name}"`).join(', ')}; pick one with the sheet option.`;
  const splitter = new SheetSplitter();
  const dialect = namedColumns(input, splitter, options, log);
  const { readHeader } = dialect;
  return Object.assign(dialect, {
    isSheet: true,
    lineOf: (line: string) => (JSON.parse(line) as Cell[]).join(','),
    async readHeader() {
      const width = Math.max(0, ...(await headRows(input, splitter, options)).map((row) => row.cells.length));
      try {
        if (otherSheets.length > 0 && width <= (options.schema ? 0 : 1)) {
          throw input.fatal('this sheet holds no table.');
        }
        splitter.width = width;
        const names = await readHeader?.();
        if (otherSheets.length > 0) log.info(`Reading ${input.place(input.line)}. ${advice}`);
        return names;
      } catch (error) {
        if (error instanceof FatalError && otherSheets.length > 0) error.message += ` ${advice}`;
        throw error;
      } finally {
        splitter.width = 0;
      }
    },
  });
}
