import { DAY_MS as DAY, offsetAt as offsetIn } from '../../define/zone.ts';
import { Problem } from './problem.ts';

const MAX_CACHED_DAYS = 50_000;

/** Gives the instant at which a zone's clocks show a time, which is passed as if it were UTC. */
export function instantFinder(timeZone: string): (shown: number) => Date | Problem {
  const offsetAt = (instant: number): number => offsetIn(timeZone, instant);
  // An unknown zone is refused now, and not at the first record.
  offsetAt(0);

  // Asking Intl takes microseconds, and on all but two days a year the answer holds for the whole day.
  const offsetsAround = new Map<number, [number, number]>();
  return (shown) => {
    const day = Math.floor(shown / DAY);
    let offsets = offsetsAround.get(day);
    if (!offsets) {
      if (offsetsAround.size >= MAX_CACHED_DAYS) offsetsAround.clear();
      offsets = [offsetAt((day - 1) * DAY), offsetAt((day + 2) * DAY)];
      offsetsAround.set(day, offsets);
    }
    if (offsets[0] === offsets[1]) return new Date(shown - offsets[0]);
    const fitting = offsets.filter((offset) => offsetAt(shown - offset) === offset);
    if (fitting.length === 1) return new Date(shown - (fitting[0] as number));
    const change = fitting.length === 0 ? 'skip this time' : 'show this time twice';
    return new Problem(`the clocks of ${timeZone} ${change}; write it with an offset, such as +01:00`);
  };
}
