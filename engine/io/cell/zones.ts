import { Problem } from './problem.ts';

const DAY = 86_400_000;
const MAX_CACHED_DAYS = 50_000;

/** Gives the instant at which a zone's clocks show a time, which is passed as if it were UTC. */
export function instantFinder(timeZone: string): (shown: number) => Date | Problem {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  const offsetAt = (instant: number): number => {
    const [, sign = '+', hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(instant)) ?? [];
    return Number(`${sign}1000`) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  };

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
