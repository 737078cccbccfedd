export const DAY_MS = 86_400_000;

// Making a format takes a thousand times as long as using it.
const formats = new Map<string, Intl.DateTimeFormat>();

/** How far the zone's clocks are ahead of UTC at an instant, in milliseconds. Throws if there is no such zone. */
export function offsetAt(timeZone: string, instant: number): number {
  const key = timeZone.toLowerCase();
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  formats.set(key, format);
  const [, sign = '+', hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(instant)) ?? [];
  return Number(`${sign}1000`) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** What the zone's clocks show at an instant, as a date whose UTC fields are to be read. */
export function shownAt(timeZone: string, instant: number): Date {
  return new Date(instant + offsetAt(timeZone, instant));
}
