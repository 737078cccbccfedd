import type { Awaitable } from '../../define/awaitable.ts';
import type { ByteSink } from './byte-sink.ts';
import type { FileFacts } from './document.ts';
import type { FileWriterOptions } from './file-writer.ts';

/** Lines that are written as they are given. */
export type Lines = string | readonly string[] | undefined;

/** For formats that write a line for each record. */
export interface LineWriterOptions<Item> extends FileWriterOptions<Item> {
  /** `utf-8` (the default), `utf-16le`, or one with a byte a character, such as `windows-1252`. */
  encoding?: string;
  /** The default is `\n`. */
  newline?: '\n' | '\r\n';
  /** Stands at the top of each file. */
  headerLines?: Lines | ((file: { path: string }) => Lines);
  /** Stands at the end of each file, once. If it throws, the step fails and nothing is published. */
  footerLines?: Lines | ((file: FileFacts) => Awaitable<Lines>);
}

function writeLines(sink: ByteSink, lines: Lines, newline = '\n'): void {
  for (const line of [lines ?? []].flat()) sink.text(line + newline);
}

export function writeHeaderLines(sink: ByteSink, options: LineWriterOptions<never>, file: { path: string }): void {
  const { headerLines, newline } = options;
  writeLines(sink, typeof headerLines === 'function' ? headerLines(file) : headerLines, newline);
}

export async function writeFooterLines(
  sink: ByteSink,
  options: LineWriterOptions<never>,
  file: FileFacts,
): Promise<void> {
  const { footerLines, newline } = options;
  writeLines(sink, typeof footerLines === 'function' ? await footerLines(file) : footerLines, newline);
}
