import { DAY_MS, offsetAt, shownAt } from '../../define/zone.ts';
import { instantFinder } from '../../io/cell/zones.ts';

/** Spring's timestamps have no zone: they hold what the JVM's wall clock showed. */
export interface Clock {
  read(text: string): Date;
  /** An SQL literal. */
  literal(instant: number): string;
}

const LAST_MS = Date.UTC(9999, 0);

export function clockIn(timeZone: string): Clock {
  const instantOf = instantFinder(timeZone);
  return {
    read(text) {
      const shown = Date.parse(`${text.replace(/[+-]\d\d(:\d\d)?$/, '').replace(' ', 'T')}Z`) || 0;
      const instant = instantOf(shown);
      // Of a time that the clocks show twice, the first.
      return instant instanceof Date ? instant : new Date(shown - offsetAt(timeZone, shown - DAY_MS));
    },
    literal(instant) {
      const shown = shownAt(timeZone, Math.min(Math.max(instant, 0), LAST_MS));
      return `'${shown.toISOString().slice(0, -1).replace('T', ' ')}'`;
    },
  };
}
