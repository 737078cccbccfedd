import { DAY_MS, offsetAt, shownAt } from '../zone.ts';
import { type Cron, parseCron } from './cron.ts';

const SECOND = 1000;
/** The rarest date, a leap day on a given weekday, can stay away for 40 years. */
const SEARCHED_YEARS = 41;

/** The first match at or after a time on the clock, which is passed as if it were UTC. */
function nextShown(cron: Cron, from: number): number | null {
  const at = new Date(from);
  const lastYear = Math.max(at.getUTCFullYear() + SEARCHED_YEARS, ...(cron.years ?? []));
  while (at.getUTCFullYear() <= lastYear) {
    if (!cron.months.has(at.getUTCMonth() + 1) || cron.years?.has(at.getUTCFullYear()) === false) {
      at.setTime(Date.UTC(at.getUTCFullYear(), at.getUTCMonth() + 1));
    } else if (!cron.isDay(at)) at.setUTCHours(24, 0, 0);
    else if (!cron.hours.has(at.getUTCHours())) at.setUTCMinutes(60, 0);
    else if (!cron.minutes.has(at.getUTCMinutes())) at.setUTCSeconds(60);
    else if (!cron.seconds.has(at.getUTCSeconds())) at.setTime(at.getTime() + SECOND);
    else return at.getTime();
  }
  return null;
}

/** A second in (`from`, `to`] at which the clocks leave `offset`: the first, if one lies within two days of either end. */
function clockChange(timeZone: string, offset: number, from: number, to: number): number | null {
  for (let low = from; low < to; ) {
    let high = Math.min(low - from < 2 * DAY_MS ? low + DAY_MS : Math.max(low + DAY_MS, to - 2 * DAY_MS), to);
    if (offsetAt(timeZone, high) === offset) {
      low = high;
      continue;
    }
    while (high - low > SECOND) {
      const middle = low + Math.floor((high - low) / 2 / SECOND) * SECOND;
      if (offsetAt(timeZone, middle) === offset) low = middle;
      else high = middle;
    }
    return high;
  }
  return null;
}

/** When a cron expression fires in a time zone. Times are milliseconds since the epoch. */
export class FiringTimes {
  readonly #cron: Cron;
  readonly #timeZone: string;
  readonly #excluded: Set<string>;

  constructor({ cron, timeZone, exclude }: { cron: string; timeZone: string; exclude: readonly string[] }) {
    this.#cron = parseCron(cron);
    this.#timeZone = timeZone;
    this.#excluded = new Set(exclude);
  }

  /**
   * The first time after `instant`, on excluded dates too. A time of day that the clocks skip fires as they land, and
   * one that they show twice fires the first time.
   */
  after(instant: number): number | null {
    const [cron, zone] = [this.#cron, this.#timeZone];
    let from = Math.floor(instant / SECOND) * SECOND + SECOND;
    let known = from - SECOND;
    for (;;) {
      const offset = offsetAt(zone, known);
      const shown = nextShown(cron, from + offset);
      if (shown === null) return null;
      const change = clockChange(zone, offset, known, shown - offset);
      if (change !== null) {
        if (cron.hours.size < 24 && shown < change + offsetAt(zone, change)) return change;
        [known, from] = [change, change];
      } else if (cron.isInterval || !this.#wasShownBefore(shown, offset)) return shown - offset;
      else [known, from] = [shown - offset, shown - offset + SECOND];
    }
  }

  isExcluded(instant: number): boolean {
    const date = shownAt(this.#timeZone, instant).toISOString().slice(0, 10);
    return this.#excluded.has(date) || this.#excluded.has(date.slice(5));
  }

  /** The next times at which a run would start. */
  upcoming(instant: number, count: number): number[] {
    const times: number[] = [];
    // Exclusions can cover every date that the expression names.
    let datesLeft = 2000;
    for (let at = this.after(instant); at !== null && datesLeft > 0; at = this.after(at)) {
      if (!this.isExcluded(at)) {
        if (times.push(at) === count) break;
        continue;
      }
      const endOfDate = at + DAY_MS - SECOND - (shownAt(this.#timeZone, at).getTime() % DAY_MS);
      // A day on which the clocks change is an hour shorter.
      at = [endOfDate, endOfDate - 3_600_000].find((end) => end >= (at as number) && this.isExcluded(end)) ?? at;
      datesLeft--;
    }
    return times;
  }

  /** The last time at or before `instant` that is not excluded, given one such `earlier` time. */
  latest(earlier: number, instant: number): number {
    let [found, beyond] = [earlier, instant];
    while (beyond - found >= SECOND) {
      const middle = Math.floor((found + beyond) / 2);
      const [next = Infinity] = this.upcoming(middle, 1);
      if (next <= instant) found = next;
      else beyond = middle;
    }
    return found;
  }

  #wasShownBefore(shown: number, offset: number): boolean {
    const earlier = offsetAt(this.#timeZone, shown - offset - DAY_MS);
    return earlier > offset && offsetAt(this.#timeZone, shown - earlier) === earlier;
  }
}
