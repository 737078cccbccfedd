const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const date = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });
const clockParts = { hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' } as const;
const clock = new Intl.DateTimeFormat('en', clockParts);
const full = new Intl.DateTimeFormat('en', {
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  ...clockParts,
  timeZoneName: 'short',
});

export function formatCount(count: number): string {
  return whole.format(count);
}

export function formatCompact(count: number): string {
  return compact.format(count);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatRate(recordsPerSecond: number): string {
  return `${formatCompact(recordsPerSecond)}/s`;
}

/** Rounds down, so that only finished work shows as 100%. */
export function formatShare(share: number): string {
  return `${Math.floor(share * 100)}%`;
}

export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 9950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function formatAgo(at: string, now: number): string {
  const minutes = Math.floor((now - Date.parse(at)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return `${formatDay(at)}, ${formatClock(at).slice(0, 5)}`;
}

export function formatDay(at: string | number): string {
  return date.format(new Date(at));
}

export function formatClock(at: string | number): string {
  return clock.format(new Date(at));
}

export function formatLocal(at: string): string {
  return full.format(new Date(at));
}

export function formatUtc(at: string): string {
  return `${at.slice(0, 10)} ${at.slice(11, 19)} UTC`;
}

/** Text as it is, and anything else as JSON. */
export function formatValue(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** The last part of an absolute file path. Other text, such as a URL or a table's name, stays whole. */
export function shortPath(text: string): string {
  return /^(\/|[A-Z]:\\)/.test(text) ? text.split(/[\\/]/).at(-1) || text : text;
}
