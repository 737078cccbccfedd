const ZONED = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(\.\d+)? ?(?:Z|([+-])(\d\d)(?::?(\d\d))?(?::(\d\d))?)$/i;

/**
 * Turns `2026-03-01 10:00:00.123456+02` into `2026-03-01T08:00:00.123456`, keeping the digits that a Date would drop.
 * Gives `undefined` for text that has no zone or is no real time.
 */
export function utcWallTime(text: string): string | undefined {
  const match = ZONED.exec(text);
  if (!match) return undefined;
  const [, day, time, fraction = '', sign, hours = 0, minutes = 0, seconds = 0] = match;
  const offset = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * (sign === '-' ? -1000 : 1000);
  if (offset === 0) return `${day}T${time}${fraction}`;
  const local = new Date(`${day}T${time}Z`);
  // A Date takes 30 February for a day in March.
  if (local.getUTCDate() !== Number(day?.slice(8))) return undefined;
  return new Date(local.getTime() - offset).toISOString().slice(0, -5) + fraction;
}
