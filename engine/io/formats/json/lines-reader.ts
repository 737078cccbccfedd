import type { z } from 'zod';
import type { Reader } from '../../../define/reader.ts';
import { type FilePosition, FileReader, type FileReaderOptions } from '../../input/file-reader.ts';
import type { ItemOf } from '../../input/schema.ts';
import { checkFileOptions } from '../options.ts';
import { jsonRecords } from './text.ts';

export interface JsonLinesReaderOptions<Schema> extends FileReaderOptions {
  /** Checks each record, and gives the items their type. */
  schema?: Schema;
}

/** A bracket alone on the first line, or one array of objects as the whole file. */
const ONE_DOCUMENT = /^\s*(?:[[{][ \t]*[\r\n]|\[\s*\{[^\r\n]*(?:,[ \t]*[\r\n]|\]\s*$))/;

/** Reads one JSON value a line, plain or gzipped. A whole number beyond 2^53 arrives as a bigint. */
export function jsonLinesReader<Schema extends z.ZodType | undefined = undefined>(
  path: string,
  options: JsonLinesReaderOptions<Schema> = {},
): Reader<ItemOf<Schema, unknown>, FilePosition, undefined> {
  checkFileOptions('jsonLinesReader', options);
  const { item, record, revive } = jsonRecords<ItemOf<Schema, unknown>>(options.schema);
  return new FileReader(path, options, {
    byLine: true,
    revive,
    begin(input, log) {
      input.warnIfEmpty(log);
      if (ONE_DOCUMENT.test(input.text.slice(input.at))) {
        throw input.fatal('this is one JSON document, not a value on each line. Read it with jsonReader.');
      }
      let line: string | undefined;
      return {
        next() {
          do {
            input.begin();
            line = input.readLine();
          } while (line?.trim() === '');
          return line !== undefined;
        },
        item: () => item(line as string, input.damaged),
        record,
      };
    },
  });
}
