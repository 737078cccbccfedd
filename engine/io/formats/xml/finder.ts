import { suggest } from '../../../define/suggest.ts';
import type { Input } from '../../input/input.ts';
import { looseName, show } from '../../input/schema.ts';
import { MAX_DEPTH } from '../../limits.ts';
import { localName } from './record.ts';

const TAG = /<(\/?)([^ \t\r\n/<>]+)(?=[ \t\r\n/>])[^<>"']*(?:(?:"[^"]*"|'[^']*')[^<>"']*)*>/y;
const ASIDES: [opening: string, closing: string][] = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
];
const MAX_NOTED_PATHS = 200;

/** Whether an element's path, such as `/Document/Orders/Order`, is the one that a user means by `path`. */
export function pathMatcher(path: string): (elementPath: string) => boolean {
  const steps = `/${path.split('/').filter(Boolean).map(localName).join('/')}`;
  return path.startsWith('/') && !path.startsWith('//') ? (each) => each === steps : (each) => each.endsWith(steps);
}

/**
 * Finds where the elements at some paths begin and end, and leaves what is inside them to a full parser. So a record
 * that is not well formed costs only itself, and a restart can go straight to an offset.
 */
export class ElementFinder {
  /** The elements that are open around the reader, such as `/Document/Orders`. */
  around = '';
  hasRoot = false;
  readonly #input: Input;
  readonly #matchers: ((path: string) => boolean)[];
  /** How often each other path was met, to explain a path that matches nothing. */
  readonly #noted = new Map<string, number>();
  #landmarks = { name: '', pattern: /</g };

  constructor(input: Input, paths: (string | undefined)[]) {
    this.#input = input;
    this.#matchers = paths.map((path) => (path === undefined ? () => false : pathMatcher(path)));
  }

  /** Moves past the next element at one of the paths, and gives that path's index. */
  next(): number | undefined {
    const input = this.#input;
    for (;;) {
      const { text } = input;
      const at = text.indexOf('<', input.at);
      const stray = this.around === '' && text.slice(input.at, at < 0 ? undefined : at).trim();
      if (stray) throw input.fatal(`expected XML, and found ${show(stray)} outside any element.`);
      input.advance(at < 0 ? Math.max(input.at, text.length - 1) : at);
      if (at < 0) return undefined;

      if (text[at + 1] === '!' || text[at + 1] === '?') {
        const end = this.#asideEnd(at);
        if (end < 0) return this.#waitFor('the comment or declaration');
        input.advance(end);
        continue;
      }
      const tag = tagAt(text, at);
      if (!tag) return this.#waitFor('the tag');
      const name = localName(input.decode(at + 1 + tag.slash.length, at + 1 + tag.slash.length + tag.name.length));
      if (tag.slash) {
        if (!this.around.endsWith(`/${name}`)) throw input.fatal(`</${name}> closes nothing; ${this.#open()}.`);
        this.around = this.around.slice(0, -name.length - 1);
      } else {
        const path = `${this.around}/${name}`;
        const index = this.#matchers.findIndex((matches) => matches(path));
        this.hasRoot = true;
        if (index >= 0) {
          const end = tag.isEmpty ? tag.end : this.#elementEnd(tag.name, tag.end);
          if (end < 0) return this.#waitFor(`the element <${name}>`);
          input.begin();
          input.advance(end);
          return index;
        }
        if (this.#noted.size < MAX_NOTED_PATHS) this.#noted.set(path, (this.#noted.get(path) ?? 0) + 1);
        if (path.split('/').length > MAX_DEPTH) throw input.fatal(`elements are nested more than ${MAX_DEPTH} deep.`);
        if (!tag.isEmpty) this.around = path;
      }
      input.advance(tag.end);
    }
  }

  end(): void {
    if (!this.hasRoot) throw this.#input.fatal('the file holds no XML.');
    if (this.around) throw this.#input.fatal(`the file ends while ${this.#open()}. It may be cut short.`);
  }

  /** Says why a path that matched nothing looks like a mistake, unless the file seems just to have no records. */
  doubtAbout(path: string): string | undefined {
    const paths = [...this.#noted.keys()];
    const parent = path.replace(/\/?[^/]+\/?$/, '');
    const isParent = parent ? pathMatcher(parent) : () => true;
    const siblings = paths.filter((each) => isParent(each.slice(0, each.lastIndexOf('/'))));
    const lastStep = (each: string): string => looseName(each.slice(each.lastIndexOf('/') + 1));
    const hasList = siblings.some((each) => (this.#noted.get(each) as number) > 1);
    const isMisspelled = siblings.some((each) => lastStep(each) === lastStep(path));
    if (!hasList && !isMisspelled && paths.some(isParent)) return undefined;
    return suggest(
      path,
      paths.map((each) => each.slice(1)),
    );
  }

  #open(): string {
    return this.around ? `<${this.around.slice(this.around.lastIndexOf('/') + 1)}> is open` : 'no element is open';
  }

  #waitFor(what: string): undefined {
    if (!this.#input.ended) return undefined;
    throw this.#input.fatal(`${what} that begins here never ends. The file may be cut short.`);
  }

  /** Where a comment, a CDATA section, an instruction or a DOCTYPE ends, or -1. */
  #asideEnd(at: number): number {
    const { text } = this.#input;
    const [opening, closing] = ASIDES.find(([each]) => text.startsWith(each, at)) ?? ['<!', '>'];
    const end = text.indexOf(closing, at + opening.length);
    if (end >= 0 && opening === '<!' && text.slice(at, end).includes('[')) {
      // An unfinished CDATA opening has no ">" after it, so this is a DOCTYPE with declarations of its own.
      throw this.#input.fatal('the DOCTYPE declares entities or defaults, which are never expanded. Take it out.');
    }
    return end < 0 ? -1 : end + closing.length;
  }

  /** Where the element whose start tag ends at `from` ends, or -1. Only tags of the same name count. */
  #elementEnd(name: string, from: number): number {
    const { text } = this.#input;
    if (this.#landmarks.name !== name) {
      const literal = name.replace(/\W/g, (mark) => `\\x${mark.charCodeAt(0).toString(16).padStart(2, '0')}`);
      this.#landmarks = { name, pattern: new RegExp(`<(?:!--|!\\[CDATA\\[|\\?|/?${literal}[ \\t\\r\\n/>])`, 'g') };
    }
    const { pattern } = this.#landmarks;
    let at = from;
    for (let depth = 1; depth > 0 && at >= 0; ) {
      pattern.lastIndex = at;
      const found = pattern.exec(text)?.index;
      if (found === undefined) return -1;
      if (text[found + 1] === '!' || text[found + 1] === '?') at = this.#asideEnd(found);
      else {
        const tag = tagAt(text, found);
        if (!tag) return -1;
        depth += tag.slash ? -1 : tag.isEmpty ? 0 : 1;
        at = tag.end;
      }
    }
    return at;
  }
}

function tagAt(text: string, at: number): { slash: string; name: string; end: number; isEmpty: boolean } | undefined {
  TAG.lastIndex = at;
  const match = TAG.exec(text);
  if (!match) return undefined;
  const end = TAG.lastIndex;
  return { slash: match[1] as string, name: match[2] as string, end, isEmpty: text[end - 2] === '/' };
}
