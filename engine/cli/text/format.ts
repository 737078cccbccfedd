import type { WriteStream } from 'node:tty';
import { stripVTControlCharacters, styleText } from 'node:util';
import type { ParameterValues, Status } from '../../views/common.ts';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

export function paint(style: Style, text: string, stream: WriteStream = process.stdout): string {
  return styleText(style, text, { stream });
}

/** A record or a log line must not be able to steer the terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
}

export function oneLine(text: string, maxLength = 200): string {
  const line = printable(text).replace(/\s*[\n\t]\s*/g, ' ');
  return line.length > maxLength ? `${line.slice(0, maxLength - 1)}…` : line;
}

/** By hand, since loading `Intl` would slow every command's start. */
export function count(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))} s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} min`;
}

export function elapsed({ startedAt, endedAt }: { startedAt: string | null; endedAt: string | null }): string {
  return startedAt ? duration((endedAt ? Date.parse(endedAt) : Date.now()) - Date.parse(startedAt)) : '';
}

/** `2026-03-31 14:05:09`, in the local time zone. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
}

const STATUS_STYLES: Record<Status, Style> = {
  STARTING: 'cyan',
  STARTED: 'cyan',
  STOPPING: 'yellow',
  STOPPED: 'yellow',
  COMPLETED: 'green',
  FAILED: 'red',
  ABANDONED: 'dim',
  UNKNOWN: 'yellow',
};

export const STATUSES = Object.keys(STATUS_STYLES) as Status[];

export function status(value: Status): string {
  return paint(STATUS_STYLES[value], value);
}

export function parameters(values: ParameterValues): string {
  return Object.entries(values)
    .map(([name, value]) => oneLine(`${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`))
    .join(' ');
}

/** Lines up cells in columns. A column of numbers is set to the right. */
export function columns(rows: (string | number)[][]): string[] {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? count(cell) : cell)));
  const widthOf = (text = ''): number => stripVTControlCharacters(text).length;
  const layout = (rows[0] ?? []).map((_, at) => ({
    width: Math.max(...texts.map((row) => widthOf(row[at]))),
    isNumeric: rows.some((row) => typeof row[at] === 'number'),
  }));
  return texts.map((row) => {
    const cells = layout.map(({ width, isNumeric }, at) => {
      const [text = '', gap] = [row[at], ' '.repeat(width - widthOf(row[at]))];
      return isNumeric ? gap + text : text + gap;
    });
    return cells.join('  ').trimEnd();
  });
}

export function table(headings: string[], rows: (string | number)[][]): string {
  const [head = '', ...lines] = columns([headings, ...rows]);
  return [paint('dim', head), ...lines].join('\n');
}

/** Labelled values, one to a line. Those without a value are left out. */
export function facts(entries: [label: string, value: string | false | null | undefined][]): string {
  return columns(entries.flatMap(([label, value]) => (value ? [[paint('dim', label), value]] : []))).join('\n');
}

export function paragraphs(...texts: (string | false | null | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}

export function moreHint(next: string | null): string | null {
  return next && paint('dim', `There are more: add --after ${next}`);
}
