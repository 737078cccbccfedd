import { FatalError } from '../../../define/errors.ts';
import type { Reader } from '../../../define/reader.ts';
import { type FilePosition, FileReader, type FileReaderOptions } from '../../input/file-reader.ts';
import type { Input } from '../../input/input.ts';
import { show } from '../../input/schema.ts';
import { rowNaming, type SampleRow, sampleRows, usualWidth } from '../../table/header.ts';
import type { TableEnvelope, TableItem } from '../../table/layouts.ts';
import { headRows, type NamedColumnOptions, namedColumns } from '../../table/named-columns.ts';
import { fieldsOf } from '../../table/row-shape.ts';
import { asBytes, tableFormat } from '../../table/table-format.ts';
import { checkFileOptions } from '../options.ts';
import { CsvSplitter } from './splitter.ts';

export interface CsvReaderOptions extends FileReaderOptions, NamedColumnOptions {
  /** By default a comma, a semicolon, a tab or a bar, whichever the file uses. */
  delimiter?: string;
  /** The default is `"`. With `false`, quotes are text like any other. */
  quote?: string | false;
}

const DELIMITERS = [',', ';', '\t', '|'];

/** Reads CSV or TSV, plain or gzipped. Rows are objects keyed by the header, and cells stay text without a schema. */
export function csvReader<const Options extends CsvReaderOptions = Record<never, never>>(
  path: string,
  options: Options = {} as Options,
): Reader<TableItem<Options>, FilePosition, TableEnvelope<Options>> {
  checkFileOptions('csvReader', options);
  checkMarks(options.delimiter, options.quote);
  const format = tableFormat<readonly string[], Options>(options, async (input, log) =>
    namedColumns(input, await chooseSplitter(input, options), options, log),
  );
  return new FileReader(path, options, format);
}

export function checkMarks(delimiter = ',', quote: string | false = '"'): void {
  if (quote !== false && !/^[!-~]$/.test(quote)) throw new FatalError('The quote option takes one ASCII character.');
  if (!/^[^\r\n]+$/.test(delimiter) || (quote && delimiter.includes(quote))) {
    throw new FatalError(`${show(delimiter)} cannot be a delimiter: it is empty, or holds a quote or a line break.`);
  }
}

async function chooseSplitter(input: Input, options: CsvReaderOptions): Promise<CsvSplitter> {
  const { quote = '"' } = options;
  const declared = /^"?sep=([^\r\n])"?[,;\t]*[\r\n]/i.exec(input.text.slice(input.at, input.at + 1000))?.[1];
  if (declared) input.readLine();
  const given = options.delimiter ?? declared;
  const present = given ? [given] : DELIMITERS.filter((each) => input.text.includes(each));
  const candidates = (present.length > 0 ? present : [',']).map((delimiter) => new CsvSplitter(delimiter, quote));

  const names = options.columns ?? [...fieldsOf(options.schema).keys()];
  const [first] = sampleRows(input, candidates[0] as CsvSplitter, asBytes(options.comment), 1);
  const isObvious = first && names.length > 0 && rowNaming([first], names).count === names.length;
  const { splitter, rows } = isObvious
    ? { splitter: candidates[0] as CsvSplitter, rows: [first] }
    : await bestFit(input, candidates, names, options);

  // A header typed as "a, b, c" shows that the space belongs to the delimiter.
  const { width } = usualWidth(rows);
  const cells = rows.find((row) => row.cells.length >= width)?.cells.slice(1) ?? [];
  const isPadded = cells.length > 0 && cells.every((cell) => String(cell).startsWith(' '));
  return isPadded || options.trim ? new CsvSplitter(splitter.delimiter, quote, splitter.delimiter !== ' ') : splitter;
}

/** The delimiter under which a row names the most expected columns, or else under which the most rows are alike. */
async function bestFit(
  input: Input,
  candidates: CsvSplitter[],
  names: readonly string[],
  options: CsvReaderOptions,
): Promise<{ splitter: CsvSplitter; rows: SampleRow[] }> {
  const fits = [];
  for (const splitter of candidates) {
    const rows = await headRows(input, splitter, options);
    if (candidates.length === 1) return { splitter, rows };
    const padded = sampleRows(
      input,
      new CsvSplitter(splitter.delimiter, options.quote ?? '"', true),
      asBytes(options.comment),
    );
    const readable = padded.filter((row) => !row.cells.includes(null));
    const { width, count } = usualWidth(readable);
    // Rows of several layouts differ in width, so there it counts that they are split at all.
    const alike = options.layouts ? readable.filter((row) => row.cells.length > 1).length : width > 1 ? count : 0;
    const splitsFirst = alike > 0 && (rows[0]?.cells.length ?? 0) > 1;
    fits.push({ splitter, rows, width, splitsFirst, alike, named: rowNaming(padded, names).count });
  }
  type Fit = (typeof fits)[number];
  const compare = (a: Fit, b: Fit): number =>
    b.named - a.named || b.alike - a.alike || Number(b.splitsFirst) - Number(a.splitsFirst);
  const [best, second] = fits.sort(compare) as [Fit, Fit?];
  if (!second || best.alike === 0 || best.named > 0 || compare(best, second) < 0) return best;

  const expected = fits.filter((fit) => compare(best, fit) === 0 && fit.width === names.length);
  if (expected.length === 1) return expected[0] as Fit;
  // A tab hardly ever stands in a cell, least of all in every row.
  const tabbed = [best, second].find((fit) => fit.splitter.delimiter === '\t');
  if (tabbed) return tabbed;
  const [one, other] = [best, second].map((fit) => show(fit.splitter.delimiter));
  throw input.fatal(`the cells may be set apart by ${one} or by ${other}. Say which with the delimiter option.`);
}
