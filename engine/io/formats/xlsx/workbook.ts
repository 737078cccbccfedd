import { posix } from 'node:path';
import { ByteSink } from '../../output/byte-sink.ts';
import type { Archive } from './archive.ts';

const MAX_SHARED_TEXT_BYTES = 512 * 1024 * 1024;
const DAY = 86_400_000;

/** How a cell's style says to read its number: as a date, as a span of time, or padded with zeros to a width. */
type NumberStyle = 'date' | 'time' | number | undefined;

export interface Workbook {
  sheets: { name: string; part: string; isHidden: boolean }[];
  sharedText(index: number): string | undefined;
  /** A stored number as its user sees it, in kind if not in spelling. */
  numberCell(stored: string, style: number): string | number;
}

/** Reads all that the sheets refer to. */
export async function readWorkbook(archive: Archive): Promise<Workbook> {
  const main = [...(await relations(archive, '')).values()].find(({ type }) => type === 'officeDocument')?.part;
  const part = main ?? 'xl/workbook.xml';
  const related = await relations(archive, part);
  const partOf = (kind: string): string | undefined => [...related.values()].find(({ type }) => type === kind)?.part;

  const sheets: Workbook['sheets'] = [];
  let is1904 = false;
  await archive.parseAll(part, {
    open(name, attributes) {
      if (name === 'workbookPr') is1904 = ['1', 'true'].includes(attributes.date1904 as string);
      if (name !== 'sheet') return;
      const target = related.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
      const isHidden = (attributes.state ?? 'visible') !== 'visible';
      if (target?.type === 'worksheet') sheets.push({ name: attributes.name ?? '', part: target.part, isHidden });
    },
  });
  const styles = await readStyles(archive, partOf('styles'));
  return {
    sheets,
    sharedText: await readSharedText(archive, partOf('sharedStrings')),
    numberCell: (stored, style) => numberCell(stored, styles[style], is1904),
  };
}

async function relations(
  archive: Archive,
  part: string,
): Promise<Map<string | undefined, { type: string; part: string }>> {
  const [folder, found] = [posix.dirname(part), new Map()];
  const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  if (archive.sizeOf(list) === undefined) return found;
  await archive.parseAll(list, {
    open(_name, { Id, Type = '', Target = '' }) {
      found.set(Id, { type: posix.basename(Type), part: posix.resolve('/', folder, Target).slice(1) });
    },
  });
  return found;
}

async function readStyles(archive: Archive, part: string | undefined): Promise<NumberStyle[]> {
  const [styles, codes]: [NumberStyle[], Map<number, string>] = [[], new Map()];
  let section = '';
  if (!part || archive.sizeOf(part) === undefined) return styles;
  await archive.parseAll(part, {
    open(name, { numFmtId, formatCode = '' }) {
      if (name === 'numFmt' && section === 'numFmts') codes.set(Number(numFmtId), formatCode);
      else if (name === 'xf' && section === 'cellXfs')
        styles.push(styleOf(Number(numFmtId), codes.get(Number(numFmtId))));
      else if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name;
    },
  });
  return styles;
}

function styleOf(id: number, code: string | undefined): NumberStyle {
  const within = (from: number, to: number): boolean => id >= from && id <= to;
  if (code === undefined) {
    if (within(18, 21) || within(32, 33) || within(45, 47)) return 'time';
    return within(14, 22) || within(27, 36) || within(50, 58) ? 'date' : undefined;
  }
  if (/^00+$/.test(code)) return Math.min(code.length, 255);
  const letters = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '');
  if (/[dy]/i.test(letters)) return 'date';
  return /[hs]/i.test(letters) ? 'time' : /m/i.test(letters) ? 'date' : undefined;
}

function numberCell(stored: string, style: NumberStyle, is1904: boolean): string | number {
  const value = Number(stored);
  if (!Number.isFinite(value) || (!Number.isSafeInteger(value) && /^-?\d+$/.test(stored))) return stored;
  if (typeof style === 'number' && Number.isInteger(value) && value >= 0) return String(value).padStart(style, '0');
  if (typeof style !== 'string' || value < 0 || value > 2_957_000) {
    // A spreadsheet works to 15 digits. Those beyond are the noise of binary fractions.
    return Number.isInteger(value) || stored.length <= 15 ? value : Number(value.toPrecision(15));
  }
  // The 1900 system counts a 29 February 1900 that never was.
  const days = is1904 ? value - 24_107 : value - (value < 60 ? 25_568 : 25_569);
  const text = new Date(Math.round(days * DAY)).toISOString().replace(/(\.000)?Z$/, '');
  if (style === 'date' || value > 10_000)
    return text.replace('T00:00:00', (midnight) => (text.endsWith(midnight) ? '' : midnight));
  return String(Math.floor(Math.round(value * DAY) / 3_600_000)).padStart(2, '0') + text.slice(13);
}

/** Characters that XML cannot hold are stored as `_x000D_`. */
export function unescapeText(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Cells may point at any shared text, so all of it is kept, as compact bytes outside the heap. */
async function readSharedText(archive: Archive, part: string | undefined): Promise<Workbook['sharedText']> {
  const [texts, ends] = [new ByteSink(), new ByteSink()];
  let [text, inText, inPhonetic] = ['', false, false];
  if (part && archive.sizeOf(part) !== undefined) {
    const mark = (name: string, isOpen: boolean): void => {
      if (name === 't') inText = isOpen;
      else if (name === 'rPh') inPhonetic = isOpen;
    };
    const close = (name: string): void => {
      mark(name, false);
      if (name !== 'si') return;
      texts.text(unescapeText(text));
      ends.length = ends.reserve(4).writeUInt32LE(texts.length, ends.length);
      text = '';
    };
    const onText = (piece: string): void => {
      if (inText && !inPhonetic) text += piece;
    };
    await archive.parseAll(part, { open: (name) => mark(name, true), text: onText, close }, MAX_SHARED_TEXT_BYTES);
  }
  const endOf = (index: number): number => (index < 0 ? 0 : ends.bytes.readUInt32LE(4 * index));
  return (index) =>
    index >= 0 && 4 * index < ends.length ? texts.bytes.toString(undefined, endOf(index - 1), endOf(index)) : undefined;
}
