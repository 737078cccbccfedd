import type { Writer } from '../../../define/writer.ts';
import { type ByteSink, stopsAt } from '../../output/byte-sink.ts';
import { type ColumnList, Columns, type Row } from '../../output/columns.ts';
import { FileWriter, type OutputPosition } from '../../output/file-writer.ts';
import { type LineWriterOptions, writeFooterLines, writeHeaderLines } from '../../output/lines.ts';
import { cellText } from '../../output/values.ts';
import { checkFileOptions } from '../options.ts';
import { checkMarks } from './reader.ts';

export interface CsvWriterOptions<Item> extends LineWriterOptions<Item> {
  /** The default is the keys of the first row, and a later row with another key then fails the step. */
  columns?: ColumnList;
  /** Whether the columns' names come first. The default is `true`. */
  header?: boolean;
  /** The default is a comma, or a tab if the path ends in `.tsv`. */
  delimiter?: string;
  /** Quotes every cell that has a value, not just those that need it. */
  quoteAll?: boolean;
  /** Begins with a byte order mark, without which Excel misreads UTF-8. */
  bom?: boolean;
  /** Puts `'` before text that a spreadsheet would run. Set it to `false` for a file that a program reads. */
  markFormulas?: boolean;
}

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Signed numbers, phone numbers and @names: nothing in them can call a function or name a cell. */
const HARMLESS =
  /^\s*(?:[+-][\d\s().,/'-]*(?:(?:e[+-]?|x|ext\.? ?)\d+|%|\p{Sc})?|[+-]\p{Sc}[\d.,]+|@[\p{L}\p{N}\s_.,@-]*|=)$/iu;
const BARE_EXTENSION = /^\s*[+-]\D*[ex]/i;
/** First characters that may need a mark or quotes. */
const WARY_OPENING = stopsAt(/[\s=+\-@]/);
const LF = 10;
const SPACE = 32;
const QUOTE = 34;

function isFormula(text: string): boolean {
  return FORMULA.test(text) && (!HARMLESS.test(text) || BARE_EXTENSION.test(text));
}

/** Makes the function that encodes a row and its line end. `columns` names a cell that cannot be written. */
export function csvRowEncoder(
  columns: Pick<Columns, 'names'>,
  options: Pick<CsvWriterOptions<object>, 'delimiter' | 'newline' | 'quoteAll' | 'markFormulas'> = {},
): (sink: ByteSink, values: readonly unknown[]) => void {
  const { delimiter = ',', newline = '\n', markFormulas = true } = options;
  checkMarks(delimiter);
  const stops = stopsAt(`"\r\n${delimiter}`);
  const special = new RegExp(`["\r\n${delimiter.replace(/[\\\]^-]/g, '\\$&')}]|^\\s|\\s$`, 'u');
  /** Whether a bare number or plain text is sure to need no quotes. */
  const isUsual = !options.quoteAll && /^[,;|\t]$/.test(delimiter);
  const delimiterByte = delimiter.charCodeAt(0);

  function writeCell(sink: ByteSink, value: unknown, column: string): void {
    let text = cellText(value, column);
    if (markFormulas && typeof value !== 'number' && isFormula(text)) text = `'${text}`;
    if (options.quoteAll ? value === null || value === undefined : !special.test(text)) {
      sink.text(text);
      return;
    }
    sink.byte(QUOTE);
    sink.text(text.includes('"') ? text.replaceAll('"', '""') : text);
    sink.byte(QUOTE);
  }

  function writeRow(sink: ByteSink, values: readonly unknown[]): void {
    const start = sink.length;
    let isEmpty = true;
    for (let index = 0; index < values.length; index++) {
      if (index > 0 && isUsual) sink.byte(delimiterByte);
      else if (index > 0) sink.text(delimiter);
      const value = values[index];
      if (value === null || value === undefined || (value === '' && isUsual)) continue;
      isEmpty &&= value === '' && !options.quoteAll;
      if (isUsual && typeof value === 'number') sink.number(value);
      else if (isUsual && typeof value === 'bigint') sink.bigint(value);
      else if (!(isUsual && typeof value === 'string' && writePlain(sink, value, stops))) {
        writeCell(sink, value, columns.names?.[index] as string);
      }
    }
    if (isEmpty) {
      // Readers pass over a row of bare delimiters.
      sink.length = start;
      sink.text(`""${delimiter.repeat(Math.max(0, values.length - 1))}`);
    }
    if (newline === '\n') sink.byte(LF);
    else sink.text(newline);
  }

  return writeRow;
}

/** Writes CSV by RFC 4180. The file appears, whole, when the step completes. */
export function csvWriter<Item extends object>(
  path: string,
  options: CsvWriterOptions<Item> = {},
): Writer<Item, OutputPosition> {
  checkFileOptions('csvWriter', options);
  const { delimiter = /\.tsv(\.gz)?$/i.test(path) ? '\t' : ',' } = options;
  const columns = new Columns(options.columns);
  const writeRow = csvRowEncoder(columns, { ...options, delimiter });

  return new FileWriter<Item>(path, options, {
    columns,
    head(sink, file) {
      if (options.bom && !/16/.test(options.encoding ?? '')) sink.text('\uFEFF');
      writeHeaderLines(sink, options, file);
      if (options.header !== false && columns.titles) writeRow(sink, columns.titles);
    },
    record: (sink, item) => writeRow(sink, columns.valuesOf(item as Row)),
    tail: (sink, file) => writeFooterLines(sink, options, file),
  });
}

/** Writes text that needs neither quotes nor a mark, as most does. Says whether it was such. */
function writePlain(sink: ByteSink, text: string, stops: Uint8Array): boolean {
  const start = sink.length;
  if (!sink.plain(text, stops)) return false;
  const first = sink.bytes[start] as number;
  const opensPlainly = first < 0x80 ? WARY_OPENING[first] === 0 : !/^\s/.test(text);
  if (opensPlainly && (sink.bytes[sink.length - 1] as number) > SPACE) return true;
  sink.length = start;
  return false;
}
