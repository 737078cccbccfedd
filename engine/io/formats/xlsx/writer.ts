import { Readable } from 'node:stream';
import { FatalError } from '../../../define/errors.ts';
import type { Writer } from '../../../define/writer.ts';
import { MAX_COLUMNS, MAX_SHEET_ROWS } from '../../limits.ts';
import type { ByteSink } from '../../output/byte-sink.ts';
import { type ColumnList, Columns, type Row } from '../../output/columns.ts';
import { FileWriter, type FileWriterOptions, type OutputPosition } from '../../output/file-writer.ts';
import { cellText, ValueError } from '../../output/values.ts';
import { checkFileOptions } from '../options.ts';
import { escapeXml, NOT_XML } from '../xml/writer.ts';
import { SHEET_PART, STYLE, sheetOpening, workbookParts } from './parts.ts';

export interface XlsxWriterOptions<Item> extends Pick<FileWriterOptions<Item>, 'split'> {
  /** The default is the keys of the first row, and a later row with another key then fails the step. */
  columns?: ColumnList;
  /** Whether the columns' names come first. The default is `true`. */
  header?: boolean;
  /** The sheet's name. The default is `Sheet1`. */
  sheet?: string;
}

const MAX_CELL_CHARACTERS = 32_767;
/** A spreadsheet keeps 15 digits, so longer whole numbers go in as text. */
const MAX_EXACT = 999_999_999_999_999;
const DAY = 86_400_000;
/** Stands for a row's number, which is known only once the rows are dealt out to their files. */
const ROW = '\x01';
const SPELLED_OUT = new RegExp(`${NOT_XML.source}|_(?=x[0-9a-fA-F]{4}_)`, 'gu');

/** Writes a workbook with one sheet. Text is stored as text, so it can never be a formula. */
export function xlsxWriter<Item extends object>(
  path: string,
  options: XlsxWriterOptions<Item> = {},
): Writer<Item, OutputPosition> {
  checkFileOptions('xlsxWriter', options);
  const { sheet = 'Sheet1', header = true } = options;
  if (!/^(?!')[^\\/?*:[\]\p{Cc}]{1,31}(?<!')$/u.test(sheet)) {
    throw new FatalError(`"${sheet}" cannot name a sheet: use up to 31 characters, and none of \\ / ? * : [ ].`);
  }
  const columns = new Columns(options.columns);
  const openings: string[] = [];

  function writeRow(sink: ByteSink, values: readonly unknown[], style = ''): void {
    if (values.length > MAX_COLUMNS) throw new FatalError(`A sheet can hold only ${MAX_COLUMNS} columns.`);
    let row = `<row r="${ROW}">`;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (value === null || value === undefined || value === '') continue;
      openings[index] ??= `<c r="${columnLetters(index)}${ROW}"`;
      row += `${openings[index]}${style}${cellContent(value, columns.names?.[index] ?? String(index + 1))}</c>`;
    }
    sink.text(`${row}</row>\n`);
  }

  return new FileWriter<Item>(path, options, {
    columns,
    maxRecords: MAX_SHEET_ROWS - Number(header),
    head(sink) {
      const titles = header ? columns.titles : undefined;
      sink.text(sheetOpening(titles));
      if (titles) writeRow(sink, titles, STYLE.title);
    },
    record: (sink, item) => writeRow(sink, columns.valuesOf(item as Row)),
    tail: (sink) => sink.text('</sheetData></worksheet>'),
    async pack(text) {
      const zip = new (await import('yazl')).ZipFile();
      const output = zip.outputStream as Readable;
      // A fixed time keeps the file the same from run to run.
      const entry = { mtime: new Date(2000, 0), forceDosTimestamp: true };
      for (const [name, xml] of workbookParts(escapeXml(sheet))) zip.addBuffer(Buffer.from(xml), name, entry);
      const rows = Readable.from(numberRows(text)).on('error', (error) => output.destroy(error));
      zip.addReadStream(rows, SHEET_PART, entry);
      zip.on('error', (error) => output.destroy(error)).end();
      return output;
    },
  });
}

function columnLetters(index: number): string {
  return (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function cellContent(value: unknown, column: string): string {
  if (typeof value === 'boolean') return ` t="b"><v>${Number(value)}</v>`;
  const isNumber = typeof value === 'bigint' || (typeof value === 'number' && Number.isFinite(value));
  if (isNumber && Math.abs(Number(value)) <= MAX_EXACT) return `><v>${value}</v>`;
  if (value instanceof Date) {
    const serial = value.getTime() / DAY + 25_569;
    // A hair later, since some readers round down, and would show 09:30 as 09:29:59.999.
    const stored = Number.isInteger(serial) ? `${STYLE.date}><v>${serial}` : `${STYLE.dateTime}><v>${serial + 1e-9}`;
    if (serial > 61 && serial < 2_957_000) return `${stored}</v>`;
  }
  const text = cellText(value, column);
  if (text.length > MAX_CELL_CHARACTERS) {
    throw new ValueError(`column ${column} holds ${text.length} characters, and a cell takes ${MAX_CELL_CHARACTERS}`);
  }
  const spelled = text.replace(
    SPELLED_OUT,
    (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  return ` t="inlineStr"><is><t${/^\s|\s$/.test(text) ? ' xml:space="preserve"' : ''}>${escapeXml(spelled)}</t></is>`;
}

async function* numberRows(text: NodeJS.ReadableStream): AsyncGenerator<Buffer> {
  let row = 0;
  for await (const block of text) {
    const lines = block.toString('latin1').split('\n');
    // The last line of a block goes on in the next.
    const numbered = lines.map((line, index) => line.replaceAll(ROW, String(row + index + 1)));
    row += lines.length - 1;
    yield Buffer.from(numbered.join(''), 'latin1');
  }
}
