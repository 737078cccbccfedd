import type { Awaitable } from '../../../define/awaitable.ts';
import { FatalError } from '../../../define/errors.ts';
import type { Writer } from '../../../define/writer.ts';
import { show } from '../../input/schema.ts';
import { MAX_DEPTH } from '../../limits.ts';
import { type ByteSink, stopsAt } from '../../output/byte-sink.ts';
import type { FileFacts } from '../../output/document.ts';
import { FileWriter, type FileWriterOptions, type OutputPosition } from '../../output/file-writer.ts';
import { cellText, ValueError } from '../../output/values.ts';
import { checkFileOptions } from '../options.ts';
import { TEXT } from './record.ts';

export interface XmlWriterOptions<Item> extends FileWriterOptions<Item> {
  /** The names of the elements from the root down to a record, such as `Orders/Order`. */
  path: string;
  /** Such as `{ xmlns: 'urn:…' }`. */
  rootAttributes?: Record<string, string>;
  /** Elements to stand before the records, keyed by their names. */
  header?: object;
  /** Elements to stand after the records, keyed by their names. */
  footer?: (file: FileFacts) => Awaitable<object>;
}

const NAME = /^(?:[\p{L}_][\p{L}\p{N}\p{M}_.-]*:)?[\p{L}_][\p{L}\p{N}\p{M}_.-]*$/u;
/** All that `escapeXml` must spell out or refuse. */
export const XML_STOPS = stopsAt(/[^ -~]|[&<>"]/);
export const NOT_XML = /[^\t\n\r -\uFFFD\u{10000}-\u{10FFFF}]/u;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  return text.replace(/[&<>"\t\n\r]/g, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);
}

/**
 * Writes an element for each item. A key is a child element, or an attribute if it begins with `@`, or the element's
 * own text if it is `#text`. An array repeats its element, and `null` leaves it out.
 */
export function xmlWriter<Item extends object>(
  path: string,
  options: XmlWriterOptions<Item>,
): Writer<Item, OutputPosition> {
  checkFileOptions('xmlWriter', options);
  const around = options.path.split('/').filter(Boolean);
  const record = around.pop();
  if (!record || around.length === 0) {
    throw new FatalError("xmlWriter needs the path from the root to a record, such as { path: 'Orders/Order' }.");
  }
  const elements = new ElementWriter();
  const writeAll = (sink: ByteSink, parts: object = {}): void => {
    for (const [name, value] of Object.entries(parts)) {
      elements.write(sink, name, value, 0);
      sink.text('\n');
    }
  };
  return new FileWriter<Item>(path, options, {
    head(sink) {
      const attributes = Object.entries(options.rootAttributes ?? {}).map(
        ([name, value]) => ` ${checked(name)}="${escapeXml(value)}"`,
      );
      const tags = around.map((name, index) => `<${checked(name)}${index === 0 ? attributes.join('') : ''}>\n`);
      sink.text(`<?xml version="1.0" encoding="UTF-8"?>\n${tags.join('')}`);
      writeAll(sink, options.header);
    },
    record(sink, item) {
      elements.write(sink, record, item, 0);
      sink.byte(10);
    },
    async tail(sink, file) {
      writeAll(sink, await options.footer?.(file));
      for (const name of around.toReversed()) sink.text(`</${name}>\n`);
    },
  });
}

function checked(name: string): string {
  if (NAME.test(name)) return name;
  throw new FatalError(`${show(name)} cannot be the name of an XML element or attribute. Rename it in the processor.`);
}

class ElementWriter {
  readonly #goodNames = new Set<string>();

  write(sink: ByteSink, name: string, value: unknown, depth: number): void {
    if (value === null || value === undefined) return;
    if (depth > MAX_DEPTH) throw new ValueError(`the item holds itself, or is nested more than ${MAX_DEPTH} deep`);
    if (Array.isArray(value) || value instanceof Set) {
      for (const each of value) this.write(sink, name, each, depth + 1);
      return;
    }
    sink.byte(60);
    this.#name(sink, name);
    if (typeof value !== 'object' || value instanceof Uint8Array || 'toJSON' in value) {
      sink.byte(62);
      writeText(sink, value, name);
    } else {
      const parts: Record<string, unknown> = value instanceof Map ? Object.fromEntries(value) : value;
      for (const key in parts) {
        if (key[0] !== '@' || parts[key] === null || parts[key] === undefined) continue;
        sink.byte(32);
        this.#name(sink, key.slice(1));
        sink.text('="');
        writeText(sink, parts[key], key);
        sink.byte(34);
      }
      sink.byte(62);
      for (const key in parts) {
        if (key === TEXT) writeText(sink, parts[key], name);
        else if (key[0] !== '@') this.write(sink, key, parts[key], depth + 1);
      }
    }
    sink.text('</');
    sink.text(name);
    sink.byte(62);
  }

  #name(sink: ByteSink, name: string): void {
    if (!this.#goodNames.has(name)) {
      if (this.#goodNames.size > 10_000) this.#goodNames.clear();
      this.#goodNames.add(checked(name));
    }
    sink.text(name);
  }
}

function writeText(sink: ByteSink, value: unknown, name: string): void {
  if (typeof value === 'string' && sink.plain(value, XML_STOPS)) return;
  const text = cellText(value, name);
  const bad = NOT_XML.exec(text)?.[0];
  if (bad) throw new ValueError(`field ${name} holds the character ${show(bad)}, which XML cannot hold`);
  sink.text(escapeXml(text));
}
