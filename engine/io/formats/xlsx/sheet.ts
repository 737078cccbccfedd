import { FatalError } from '../../../define/errors.ts';
import { suggest } from '../../../define/suggest.ts';
import { looseName } from '../../input/schema.ts';
import type { Source } from '../../input/source.ts';
import { MAX_COLUMNS, MAX_RECORD_BYTES, MAX_SHEET_ROWS } from '../../limits.ts';
import type { Cell } from '../../table/row-shape.ts';
import { Archive, type XmlHandlers } from './archive.ts';
import { readWorkbook, unescapeText, type Workbook } from './workbook.ts';

const MAX_SHEET_BYTES = 8 * 1024 ** 3;

export interface SheetSource extends Source {
  /** The sheets that the job might have meant, if it named none. */
  otherSheets: string[];
}

/**
 * Presents a sheet as lines, each a JSON array of one row's cells. Lines are then rows, and the fingerprint covers
 * values, so a workbook that was mended further down and saved again can be resumed.
 */
export async function openSheet(path: string, wanted: string | number | undefined): Promise<SheetSource> {
  const archive = await Archive.open(path);
  try {
    const workbook = await readWorkbook(archive);
    const sheet = chooseSheet(path, workbook.sheets, wanted);
    const rows = new RowCollector(workbook);
    let [parsed, delivered] = [0, 0];
    async function* blocks(): AsyncGenerator<Buffer> {
      for await (parsed of archive.parse(sheet.part, rows.handlers, MAX_SHEET_BYTES)) {
        for (const line of rows.take()) {
          const block = Buffer.from(line);
          delivered += block.length;
          yield block;
        }
      }
    }
    const others = workbook.sheets.filter((each) => wanted === undefined && each !== sheet && !each.isHidden);
    return {
      blocks: blocks(),
      unit: `sheet "${sheet.name}", row`,
      otherSheets: others.map((each) => each.name),
      shareBefore: (offset) => ((offset / delivered) * parsed) / (archive.sizeOf(sheet.part) as number) || 0,
      close: () => archive.close(),
    };
  } catch (error) {
    archive.close();
    throw error;
  }
}

function chooseSheet(
  path: string,
  sheets: Workbook['sheets'],
  wanted: string | number | undefined,
): Workbook['sheets'][0] {
  const visible = sheets.filter((each) => !each.isHidden);
  const sheet =
    typeof wanted === 'string'
      ? (sheets.find(({ name }) => name === wanted) ?? sheets.find(({ name }) => looseName(name) === looseName(wanted)))
      : visible[(wanted ?? 1) - 1];
  if (sheet) return sheet;
  const names = sheets.map((each) => each.name);
  throw new FatalError(`${path} has no sheet ${JSON.stringify(wanted ?? 1)}. ${suggest(String(wanted), names)}`);
}

function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; at < reference.length && reference.charCodeAt(at) > 64; at++) {
    column = column * 26 + (reference.charCodeAt(at) & 31);
  }
  return column - 1;
}

class RowCollector {
  readonly #workbook: Workbook;
  /** Rows wait as cells, and become text only as they are taken, since shared text can multiply their size. */
  #rows: { gap: number; cells: (Cell | { shared: number })[] }[] = [];
  #cells: (Cell | { shared: number })[] = [];
  #row = 0;
  #gap = 0;
  #rowSize = 0;
  #column = -1;
  #attributes: Record<string, string | undefined> = {};
  #text = '';
  #inValue = false;
  #inPhonetic = false;
  #hasFormula = false;

  constructor(workbook: Workbook) {
    this.#workbook = workbook;
  }

  readonly handlers: XmlHandlers = {
    open: (name, attributes) => {
      if (name === 'c') {
        this.#column = attributes.r ? columnOf(attributes.r) : this.#column + 1;
        if (this.#column < 0 || this.#column >= MAX_COLUMNS) throw new Error(`it has a cell at ${attributes.r}.`);
        this.#attributes = attributes;
        this.#text = '';
        this.#hasFormula = false;
      } else if (name === 'v' || name === 't') this.#inValue = !this.#inPhonetic;
      else if (name === 'f') this.#hasFormula = true;
      else if (name === 'rPh') this.#inPhonetic = true;
      else if (name === 'row') this.#beginRow(Number(attributes.r ?? this.#row + 1));
    },
    text: (text) => {
      if (!this.#inValue) return;
      this.#text += text;
      this.#grow(text.length);
    },
    close: (name) => {
      this.#inValue = false;
      if (name === 'c') this.#endCell();
      else if (name === 'rPh') this.#inPhonetic = false;
      else if (name === 'row') this.#rows.push({ gap: this.#gap, cells: this.#cells });
    },
  };

  *take(): Generator<string> {
    let lines = '';
    for (const { gap, cells } of this.#rows.splice(0)) {
      let size = 0;
      const values = cells.map((cell) => {
        if (typeof cell !== 'object' || cell === null) return cell;
        const text = this.#workbook.sharedText(cell.shared) ?? null;
        size += text?.length ?? 0;
        if (size > MAX_RECORD_BYTES) throw new Error(`a row is longer than ${MAX_RECORD_BYTES} bytes.`);
        return text;
      });
      while (values.at(-1) === '') values.pop();
      lines += `${'\n'.repeat(gap)}${values.length > 0 ? JSON.stringify(values) : ''}\n`;
      if (lines.length < 65_536) continue;
      yield lines;
      lines = '';
    }
    yield lines;
  }

  #beginRow(row: number): void {
    if (!(row > this.#row && row <= MAX_SHEET_ROWS)) throw new Error(`row ${row} follows row ${this.#row}.`);
    this.#gap = row - this.#row - 1;
    this.#row = row;
    this.#cells = [];
    this.#column = -1;
    this.#rowSize = 0;
  }

  #grow(size: number): void {
    this.#rowSize += size;
    if (this.#rowSize > MAX_RECORD_BYTES) throw new Error(`row ${this.#row} is longer than ${MAX_RECORD_BYTES} bytes.`);
  }

  #endCell(): void {
    const { t: type = 'n', s: style } = this.#attributes;
    const text = this.#text;
    let cell: Cell | { shared: number };
    if (text === '') {
      if (!this.#hasFormula || type === 'str') return;
      cell = null;
    } else if (type === 's') cell = { shared: Number(text) };
    else if (type === 'n') cell = this.#workbook.numberCell(text, Number(style ?? 0));
    else cell = type === 'b' ? String(text === '1' || text === 'true') : unescapeText(text);
    while (this.#cells.length < this.#column) this.#cells.push('');
    this.#cells[this.#column] = cell;
  }
}
