import type { SaxesParser } from 'saxes';
import { RecordError } from '../../input/schema.ts';
import { refuseInvalidBytes } from '../../input/window.ts';
import { MAX_DEPTH } from '../../limits.ts';

/** An element: its text, or else its `@attributes`, its children by name, and any `#text`. A repeated child is an array. */
export type XmlValue = string | null | XmlElement | XmlValue[];
export interface XmlElement {
  [name: string]: XmlValue;
}

export const TEXT = '#text';
const MAX_KEPT_TAGS = 500;

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

interface OpenElement {
  parts: XmlElement | undefined;
  text: string;
  isNil: boolean;
}

function add(element: OpenElement, name: string, value: XmlValue): void {
  element.parts ??= {};
  const { parts } = element;
  if (Object.hasOwn(parts, name)) {
    const earlier = parts[name] as XmlValue;
    if (Array.isArray(earlier)) earlier.push(value);
    else parts[name] = [earlier, value];
  } else if (name === '__proto__') {
    Object.defineProperty(parts, name, { value, enumerable: true, writable: true, configurable: true });
  } else parts[name] = value;
}

/** Gives a function that parses the text of one element. It knows only XML's own five entities. */
export async function elementParser(): Promise<(text: string, suspect: boolean) => XmlElement> {
  const saxes = await import('saxes');
  let open: OpenElement[] = [];
  let result: XmlElement | undefined;

  // Records mostly have the tags of the one before, and a name that has been a key already is much quicker as one.
  const lastTags: { name: string; key: string }[] = [];
  let closed = 0;

  function keyOf(name: string): string {
    let tag = lastTags[closed];
    if (tag?.name !== name) tag = { name, key: localName(name) };
    if (closed < MAX_KEPT_TAGS) lastTags[closed++] = tag;
    return tag.key;
  }

  function create(): SaxesParser {
    const parser = new saxes.SaxesParser({ fragment: true, position: false });
    const onText = (text: string): void => {
      const element = open[open.length - 1];
      if (element) element.text += text;
    };
    parser.on('text', onText);
    parser.on('cdata', onText);
    parser.on('opentag', ({ attributes }) => {
      const element: OpenElement = { parts: undefined, text: '', isNil: false };
      if (open.push(element) > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} deep.`);
      for (const name in attributes) {
        const value = attributes[name] as string;
        if (name.endsWith(':nil')) element.isNil = value === 'true' || value === '1';
        else if (name !== 'xmlns' && !name.startsWith('xmlns:')) add(element, `@${localName(name)}`, value);
      }
    });
    parser.on('closetag', ({ name }) => {
      const element = open.pop() as OpenElement;
      const parent = open[open.length - 1];
      if ((element.parts || !parent) && element.text.trim() !== '') add(element, TEXT, element.text);
      if (parent) add(parent, keyOf(name), element.isNil ? null : (element.parts ?? element.text));
      else result = element.parts ?? {};
    });
    return parser as SaxesParser;
  }

  let parser = create();
  return (text, suspect) => {
    if (suspect) refuseInvalidBytes(text);
    try {
      result = undefined;
      closed = 0;
      parser.write(text);
      if (!result || open.length > 0) throw new Error('a tag, or an & that is not written as &amp;, never ends.');
      return result;
    } catch (error) {
      [parser, open] = [create(), []];
      throw new RecordError(`the record is not valid XML: ${(error as Error).message}`);
    }
  };
}
