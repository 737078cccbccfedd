import type { Cell, Column } from '../io/sql/table.ts';

const WITH_FRACTION = /^(?:(\d{4}-\d\d-\d\d)([T ]))?((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(\.\d+)(.*)$/;
/** The most that `Intl` rounds to. */
const MAX_PLACES = 20;

/** Given text, `Intl` is exact, and rounds halves away from zero as databases do. */
function toPlaces(text: string, places: number): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return new Intl.NumberFormat('en', { ...digits, useGrouping: false, signDisplay: 'negative' }).format(
    text as `${number}`,
  );
}

function toSecondPlaces(text: string, places: number): string {
  const [, day, separator = '', time, fraction = '', zone] = WITH_FRACTION.exec(text) ?? [];
  const from = Date.parse(`${day ?? '2000-01-01'}T${time}Z`);
  if (Number.isNaN(from) || fraction.length <= places + 1) return text;
  const seconds = toPlaces(`0${fraction}`, places);
  const [date, clock] = new Date(from + Number(seconds[0]) * 1000).toISOString().split(/[T.]/);
  return `${day ? date : ''}${separator}${clock}${seconds.slice(1)}${zone}`;
}

/** For previews: what a column keeps of a cell that it may round. In a run, the database does that. */
export function rounded(cell: Cell | undefined, { kind, limit }: Column): Cell | undefined {
  if (typeof cell !== 'string') return kind === 'integer' ? cell : undefined;
  if (kind === 'date') return /^\d{4}-\d\d-\d\d/.exec(cell)?.[0];
  if (limit === undefined || limit < 0 || limit > MAX_PLACES) return undefined;
  if (kind === 'decimal') return /\d/.test(cell) && Number.isFinite(Number(cell)) ? toPlaces(cell, limit) : undefined;
  return kind === 'time' || kind === 'timestamp' || kind === 'instant' ? toSecondPlaces(cell, limit) : undefined;
}
