import type { Writer } from '../../../define/writer.ts';
import { FileWriter, type FileWriterOptions, type OutputPosition } from '../../output/file-writer.ts';
import { type LineWriterOptions, writeFooterLines, writeHeaderLines } from '../../output/lines.ts';
import { jsonText } from '../../output/values.ts';
import { checkFileOptions } from '../options.ts';

/** Writes one JSON value a line. Bigints keep all their digits. */
export function jsonLinesWriter<Item>(
  path: string,
  options: LineWriterOptions<Item> = {},
): Writer<Item, OutputPosition> {
  checkFileOptions('jsonLinesWriter', options);
  const { newline = '\n' } = options;
  return new FileWriter<Item>(path, options, {
    head: (sink, file) => writeHeaderLines(sink, options, file),
    record(sink, item) {
      sink.text(jsonText(item));
      sink.text(newline);
    },
    tail: (sink, file) => writeFooterLines(sink, options, file),
  });
}

/** Writes one JSON array, with an element on each line. Bigints keep all their digits. */
export function jsonWriter<Item>(path: string, options: FileWriterOptions<Item> = {}): Writer<Item, OutputPosition> {
  checkFileOptions('jsonWriter', options);
  return new FileWriter<Item>(path, options, {
    head: (sink) => sink.text('[\n'),
    record: (sink, item) => sink.text(jsonText(item)),
    between: ',\n',
    tail: (sink, { count }) => sink.text(count > 0 ? '\n]\n' : ']\n'),
  });
}
