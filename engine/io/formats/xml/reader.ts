import type { z } from 'zod';
import { FatalError } from '../../../define/errors.ts';
import type { Log } from '../../../define/log.ts';
import type { Reader } from '../../../define/reader.ts';
import { type FilePosition, FileReader, type FileReaderOptions, type Scanner } from '../../input/file-reader.ts';
import type { Input } from '../../input/input.ts';
import { type ItemOf, RAW_TEXT, RecordError, validator } from '../../input/schema.ts';
import { openTextFile } from '../../input/source.ts';
import { showBytes } from '../../input/window.ts';
import { checkFileOptions } from '../options.ts';
import { ElementFinder } from './finder.ts';
import { elementParser, type XmlElement } from './record.ts';
import { shaper } from './shape.ts';

export interface XmlPart {
  /** The names of the elements that lead to it, such as `Orders/Order`. It may leave out the first ones. */
  path: string;
  /** Converts and checks the element, and says which children are lists. */
  schema?: z.ZodType;
}

export interface XmlReaderOptions extends FileReaderOptions, XmlPart {
  /** An element before the records, which `.verify` gets as `header`. */
  headerRecord?: XmlPart;
  /** An element after the records, which `.verify` gets as `trailer`. */
  trailerRecord?: XmlPart;
}

type ElementOf<Part> = Part extends { schema: infer Schema } ? ItemOf<Schema, XmlElement> : XmlElement;

export interface XmlEnvelope<Options> {
  header: Options extends { headerRecord: infer Part } ? ElementOf<Part> : undefined;
  trailer: Options extends { trailerRecord: infer Part } ? ElementOf<Part> : undefined;
}

const [RECORD, HEADER, TRAILER] = [0, 1, 2];

/** Reads the elements at one path of an XML file, plain or gzipped. Names lose their namespace prefix. */
export function xmlReader<const Options extends XmlReaderOptions>(
  path: string,
  options: Options,
): Reader<ElementOf<Options>, FilePosition, XmlEnvelope<Options>> {
  checkFileOptions('xmlReader', options);
  const convert = converter<ElementOf<Options>>(options);
  return new FileReader(path, options, {
    hasEnvelope: Boolean(options.headerRecord ?? options.trailerRecord),
    open: () => openTextFile(path, options.encoding ?? declaredEncoding),
    begin: (input, log) => scan(input, options, convert, log),
    async revive(record) {
      const text: unknown = Object(record)[RAW_TEXT];
      return convert(typeof text === 'string' ? (await elementParser())(text, true) : record);
    },
  });
}

/** A declaration that can be read as ASCII is not in UTF-16, whatever it says. */
function declaredEncoding(head: Buffer): string | undefined {
  return /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([\w.-]+)/i.exec(head.toString('latin1', 0, 200))?.[1];
}

function converter<Item>({ schema }: XmlPart): (element: unknown) => Item {
  const validate = validator<Item>(schema, 'field');
  const reshape = schema && shaper(schema);
  return reshape ? (element) => validate(reshape(element)) : validate;
}

async function scan<Item, Envelope>(
  input: Input,
  options: XmlReaderOptions,
  convert: (element: unknown) => Item,
  log: Log,
): Promise<Scanner<Item, Envelope>> {
  const { path, headerRecord, trailerRecord } = options;
  const parse = await elementParser();
  const finder = new ElementFinder(input, [path, headerRecord?.path, trailerRecord?.path]);
  const element = (): XmlElement => parse(input.decode(input.start, input.at), input.damaged);
  const envelope: { header: unknown; trailer: unknown } = { header: undefined, trailer: undefined };
  /** The elements around the latest record. */
  let around: string | undefined;

  function envelopeElement(part: XmlPart): unknown {
    try {
      return converter(part)(element());
    } catch (error) {
      throw error instanceof RecordError ? input.fatal(`in ${part.path}, ${error.message}`, input.startLine) : error;
    }
  }

  if (headerRecord) {
    if ((await input.until(() => finder.next())) !== HEADER) {
      throw input.fatal(`there is no header element ${headerRecord.path} before this place.`, input.startLine);
    }
    envelope.header = envelopeElement(headerRecord);
  }

  return {
    next() {
      for (let found = finder.next(); found !== undefined; found = finder.next()) {
        if (envelope.trailer !== undefined) throw input.fatal('an element follows the trailer.', input.startLine);
        if (found === HEADER) throw input.fatal(`the header ${headerRecord?.path} occurs again.`, input.startLine);
        if (found === TRAILER) envelope.trailer = envelopeElement(trailerRecord as XmlPart);
        if (found !== RECORD) continue;
        around = finder.around;
        return true;
      }
      return false;
    },
    item: () => convert(element()),
    record(bytes) {
      const text = showBytes(bytes);
      try {
        return parse(text, true);
      } catch {
        return { [RAW_TEXT]: text };
      }
    },
    state: () => around,
    restore(state) {
      around = finder.around = state as string;
      finder.hasRoot = true;
    },
    end() {
      finder.end();
      if (trailerRecord && envelope.trailer === undefined)
        throw input.fatal(`there is no trailer ${trailerRecord.path}.`);
      if (around !== undefined) return;
      const doubt = finder.doubtAbout(path);
      if (doubt) throw new FatalError(`${input.name} has no element at "${path}". ${doubt}`);
      log.warn(`${input.name} has no element at "${path}".`);
    },
    envelope: () => envelope as Envelope,
  };
}
