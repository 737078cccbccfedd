import { z } from 'zod';
import { FatalError } from '../define/errors.ts';
import type { Reader } from '../define/reader.ts';
import type { Writer } from '../define/writer.ts';
import { csvReader } from '../io/formats/csv/reader.ts';
import { csvWriter } from '../io/formats/csv/writer.ts';
import { fixedWidthReader } from '../io/formats/fixed-width/reader.ts';
import { fixedWidthWriter } from '../io/formats/fixed-width/writer.ts';
import { jsonLinesReader } from '../io/formats/json/lines-reader.ts';
import { jsonReader } from '../io/formats/json/reader.ts';
import { jsonLinesWriter, jsonWriter } from '../io/formats/json/writers.ts';
import { xlsxReader } from '../io/formats/xlsx/reader.ts';
import { xlsxWriter } from '../io/formats/xlsx/writer.ts';
import { xmlReader } from '../io/formats/xml/reader.ts';
import { xmlWriter } from '../io/formats/xml/writer.ts';
import type { Row } from './plan.ts';

const text = (title: string, description: string): z.ZodOptional<z.ZodString> =>
  z.string().min(1).max(10_000).optional().meta({ title, description });

export const FILE = {
  format: z.enum(['csv', 'xlsx', 'json', 'json-lines', 'xml', 'fixed-width']).optional().meta({
    title: 'Format',
    description: "By default the file's ending says",
  }),
  delimiter: text('Delimiter', 'Of CSV'),
  encoding: text('Encoding', 'Such as windows-1252. The default is UTF-8'),
  sheet: text('Sheet', 'Of a workbook'),
  path: text('Path', 'To the records of XML (rows/row by default), or to the array within JSON'),
  widths: z
    .string()
    .max(10_000)
    .regex(/^[^:,]+: *[1-9]\d{0,5} *(,[^:,]+: *[1-9]\d{0,5} *)*$/, 'Write it like id:6, name:20')
    .optional()
    .meta({ title: 'Widths', description: 'Of a fixed-width file, such as id:6, name:20' }),
};
type FileParameters = z.output<z.ZodObject<typeof FILE>>;

interface Format {
  endings: RegExp;
  /** Whether its records are rows of text cells, all with the same columns. */
  isTable?: true;
  read(file: string, given: FileParameters, schema: { schema?: z.ZodType }): Reader<unknown>;
  write(file: string, given: FileParameters & { markFormulas: boolean }, columns: string[]): Writer<Row>;
}

const XML_PATH = 'rows/row';

function widthsOf(widths: string | undefined): Record<string, number> {
  if (!widths) throw new FatalError('A fixed-width file needs "widths", such as id:6, name:20.');
  return Object.fromEntries(widths.split(',').map((part) => [part.split(':')[0]?.trim(), Number(part.split(':')[1])]));
}

const FORMATS: Record<NonNullable<FileParameters['format']>, Format> = {
  csv: {
    endings: /\.[ct]sv$/,
    isTable: true,
    read: (file, { delimiter, encoding }, schema) => csvReader(file, { delimiter, encoding, ...schema }),
    write: (file, { delimiter, encoding, markFormulas }, columns) =>
      csvWriter(file, { delimiter, encoding, markFormulas, columns }),
  },
  xlsx: {
    endings: /\.xlsx$/,
    isTable: true,
    read: (file, { sheet }, schema) => xlsxReader(file, { sheet, ...schema }),
    write: (file, { sheet }, columns) => xlsxWriter(file, { sheet, columns }),
  },
  json: {
    endings: /\.json$/,
    read: (file, { encoding, path }) => jsonReader(file, { encoding, path }),
    write: (file) => jsonWriter(file),
  },
  'json-lines': {
    endings: /\.(jsonl|ndjson)$/,
    read: (file, { encoding }) => jsonLinesReader(file, { encoding }),
    write: (file, { encoding }) => jsonLinesWriter(file, { encoding }),
  },
  xml: {
    endings: /\.xml$/,
    read: (file, { encoding, path = XML_PATH }) => xmlReader(file, { encoding, path }),
    write: (file, { path = XML_PATH }) => xmlWriter(file, { path }),
  },
  'fixed-width': {
    endings: /\.fwf$/,
    isTable: true,
    read: (file, { encoding, widths }, schema) =>
      fixedWidthReader(file, { encoding, columns: widthsOf(widths), ...schema }),
    write(file, { encoding, widths }, names) {
      const columns = widthsOf(widths);
      if (Object.keys(columns).sort().join() === names.toSorted().join())
        return fixedWidthWriter(file, { encoding, columns });
      throw new FatalError(`"widths" must name each column that is exported, and no other: ${names.join(', ')}.`);
    },
  },
};

export function formatOf(file: string, { format, widths }: FileParameters): Format {
  const name = file.toLowerCase().replace(/\.gz$/, '');
  const named = format ?? (widths ? 'fixed-width' : undefined);
  const found = named ? FORMATS[named] : Object.values(FORMATS).find(({ endings }) => endings.test(name));
  if (found) return found;
  throw new FatalError(
    `The file's ending does not say what it is. Set "format" to one of ${Object.keys(FORMATS).join(', ')}.`,
  );
}
