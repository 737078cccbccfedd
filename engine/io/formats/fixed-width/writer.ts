import { FatalError } from '../../../define/errors.ts';
import type { Writer } from '../../../define/writer.ts';
import { show } from '../../input/schema.ts';
import { type ByteSink, stopsAt } from '../../output/byte-sink.ts';
import { Columns, type Row } from '../../output/columns.ts';
import { FileWriter, type OutputPosition } from '../../output/file-writer.ts';
import { type LineWriterOptions, writeFooterLines, writeHeaderLines } from '../../output/lines.ts';
import { cellText, ValueError } from '../../output/values.ts';
import { checkFileOptions } from '../options.ts';
import { type FixedColumns, hasPairs, placeColumns } from './columns.ts';

export interface FixedWidthWriterOptions<Item> extends LineWriterOptions<Item> {
  /** The layout; or, for a file with several, a function that picks one for each item. */
  columns: FixedColumns | ((item: Item) => FixedColumns);
}

type LineEncoder = (sink: ByteSink, row: Row) => void;

const LINE_BREAKS = stopsAt('\r\n');

/** Writes lines whose columns stand at fixed places. A value that does not fit is an error, and is never cut. */
export function fixedWidthWriter<Item extends object>(
  path: string,
  options: FixedWidthWriterOptions<Item>,
): Writer<Item, OutputPosition> {
  checkFileOptions('fixedWidthWriter', options);
  const { columns, newline = '\n' } = options;
  const encoders = new WeakMap<FixedColumns, LineEncoder>();
  const only = typeof columns === 'function' ? undefined : lineEncoder(columns);
  function encoderFor(item: Item): LineEncoder {
    const layout = (columns as (item: Item) => FixedColumns)(item);
    if (!encoders.has(layout)) encoders.set(layout, lineEncoder(layout));
    return encoders.get(layout) as LineEncoder;
  }
  return new FileWriter<Item>(path, options, {
    head: (sink, file) => writeHeaderLines(sink, options, file),
    record(sink, item) {
      (only ?? encoderFor(item))(sink, item as Row);
      sink.text(newline);
    },
    tail: (sink, file) => writeFooterLines(sink, options, file),
  });
}

function lineEncoder(layout: FixedColumns): LineEncoder {
  const placed = placeColumns(layout).sort((a, b) => a.from - b.from);
  const fields = placed.map(({ name, from, to, align, pad = ' ' }, index) => {
    const gap = from - (placed[index - 1]?.to ?? 0);
    if (gap < 0 || !Number.isFinite(to)) throw new FatalError(`Column ${name} has no width, or overlaps another.`);
    if (!/[ -~]/.test(pad)) throw new FatalError(`The pad of column ${name} must be an ASCII character.`);
    return { name, gap, width: to - from, align: align ?? (pad === '0' ? 'right' : undefined), pad: pad.charCodeAt(0) };
  });
  const columns = new Columns(fields.map((field) => field.name));

  return (sink, row) => {
    const values = columns.valuesOf(row);
    let index = 0;
    for (const { name, gap, width, align, pad } of fields) {
      const value = values[index++];
      const isNumber = typeof value === 'number' || typeof value === 'bigint';
      let text = typeof value === 'string' ? value : cellText(value, name);
      const room = width - (hasPairs(text) ? [...text].length : text.length);
      if (room < 0) throw new ValueError(`column ${name} holds ${show(text)}, which is wider than ${width}`);
      const isRight = align ? align === 'right' : isNumber;
      sink.repeat(32, gap);
      if (isRight && pad === 48 && text.startsWith('-')) {
        sink.text('-');
        text = text.slice(1);
      }
      // A missing value must not become a row of zeros.
      const filler = text === '' ? 32 : pad;
      if (isRight) sink.repeat(filler, room);
      if (!sink.plain(text, LINE_BREAKS)) {
        if (/[\r\n]/.test(text)) throw new ValueError(`column ${name} holds a line break`);
        sink.text(cellText(text, name));
      }
      if (!isRight) sink.repeat(filler, room);
    }
  };
}
