import { statSync } from 'node:fs';
import { InputChangedError } from '../../define/errors.ts';
import type { IoSession } from '../../define/session.ts';
import type { FilePosition, Scanner } from './file-reader.ts';
import type { Input } from './input.ts';
import { BLOCK_BYTES } from './source.ts';
import { isLineBreak } from './window.ts';

/** A whole file, as the plan found it. A stored format. */
export interface FileFacts {
  /** While it stays the same, nothing has written to the file, and its content needs no second look. */
  stamp: string;
  fingerprint: number;
  /** The line after its last. */
  endLine: number;
}

/** The records that begin on the lines from `from` until before `to`. A stored format. */
export interface LineRange {
  from: number;
  to: number;
  file: FileFacts;
}

type Cut = Omit<FilePosition, 'records'>;

/** How many places are noted for each part, of which the best is chosen once the content's length is known. */
const CUTS_A_PART = 64;

export function stampOf(path: string): string {
  const { size, ino, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
  return [size, ino, mtimeNs, ctimeNs].join();
}

/** Runs through the rest of a file, parsing little of it, and notes the end of a record about every `step` bytes. */
export async function survey(
  input: Input,
  scanner: Scanner<unknown, unknown>,
  step = Number.POSITIVE_INFINITY,
): Promise<{ file: FileFacts; cuts: Cut[]; end: number }> {
  const stamp = stampOf(input.name);
  const here = (): Cut => ({
    offset: input.offsetOf(input.at),
    fingerprint: input.fingerprint(input.at),
    line: input.line,
  });
  const cuts = [here()];
  const skim = (): true | undefined => {
    for (;;) {
      const goal = (cuts.at(-1) as Cut).offset + step - input.offsetOf(0);
      const limit = Math.min(goal, input.at + BLOCK_BYTES, input.bytes.length - 1);
      let to = limit > input.at ? (scanner.plainUntil?.(limit) ?? limit) : input.at;
      while (to > input.at && !isLineBreak(input.bytes[to - 1])) to--;
      input.advance(to);
      if (!scanner.next()) return undefined;
      if (input.at >= goal) cuts.push(here());
    }
  };
  await input.until(skim);
  const { offset, fingerprint, line } = here();
  return { file: { stamp, fingerprint, endLine: line }, cuts: cuts.filter((cut) => cut.offset < offset), end: offset };
}

/** Divides the rest of a file into at most `count` ranges of about one size, each of which begins where a record does. */
export async function planRanges(
  input: Input,
  scanner: Scanner<unknown, unknown>,
  count: number,
): Promise<{ name: string; position: FilePosition }[]> {
  const step = Math.ceil(statSync(input.name).size / count / CUTS_A_PART);
  const { file, cuts, end } = await survey(input, scanner, step);
  const start = cuts[0]?.offset ?? end;
  const partOf = (cut: Cut): number => Math.floor(((cut.offset - start) * count) / (end - start));
  const starts = cuts.filter((cut, index) => index === 0 || partOf(cut) > partOf(cuts[index - 1] as Cut));
  return starts.map((cut, index) => {
    const to = starts[index + 1]?.line ?? file.endLine;
    const name = `lines ${cut.line}-${to - 1}`;
    return { name, position: { ...cut, records: 0, range: { from: cut.line, to, file } } };
  });
}

/** Partitions share a file out by its lines, so a change can be accepted only if it leaves each line in its place. */
export function checkSameFile(path: string, planned: FileFacts, found: FileFacts, session: IoSession): void {
  if (found.fingerprint === planned.fingerprint) return;
  const changed = `${path} has changed since it was divided into partitions`;
  if (found.endLine !== planned.endLine) {
    const [now, before] = [found, planned].map(({ endLine }) => (endLine - 1).toLocaleString('en-US'));
    throw new InputChangedError(
      `${changed}, and has ${now} lines in place of ${before}. Put it back as it was; or keep each line in its place, ` +
        'leaving an empty one for a record that you remove, then restart and accept changed input.',
    );
  }
  if (!session.acceptChangedInput) {
    throw new InputChangedError(
      `${changed}. Put it back as it was, or restart and accept changed input, which goes on at the same line numbers.`,
    );
  }
  session.log.warn(`${changed}. Going on at the same line numbers.`);
}

/** Moves to the first record that begins on `line` or below it. */
export async function passToLine(input: Input, scanner: Scanner<unknown, unknown>, line: number): Promise<void> {
  await input.until(() => {
    while (input.line < line) {
      if (!scanner.next()) return undefined;
      if (input.startLine >= line) {
        [input.at, input.line] = [input.start, input.startLine];
        break;
      }
    }
    return true;
  });
}
