import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseCron } from '../../engine/define/schedule/cron.ts';
import { FiringTimes } from '../../engine/define/schedule/firing-times.ts';
import { render } from '../../engine/define/schedule/template.ts';
import { wordsOf } from '../../engine/operate/schedules/words.ts';
import { CronRule } from '../../engine/views/schedule.ts';

const MINUTE = 60_000;
const timesOf = (cron: string, timeZone = 'UTC', exclude: string[] = []) =>
  new FiringTimes({ cron, timeZone, exclude });
const iso = (at: number) => new Date(at).toISOString().replace(':00.000', '');

function between(times: FiringTimes, from: string | number, to: string | number): number[] {
  const found = [];
  for (let at = times.after(+new Date(from) - 1); at !== null && at < +new Date(to); at = times.after(at))
    found.push(at);
  return found;
}

const dates = (cron: string, count: number, from = '2027-01-01') =>
  timesOf(cron)
    .upcoming(Date.parse(from) - 1, count)
    .map((at) => iso(at).slice(0, 10));

describe('when the clocks of Berlin change', () => {
  const SPRING = ['2027-03-28T00:00+01:00', '2027-03-29T00:00+02:00'] as const;
  const AUTUMN = ['2027-10-31T00:00+02:00', '2027-11-01T00:00+01:00'] as const;
  const on = (cron: string, day: readonly [string, string]) => between(timesOf(cron, 'Europe/Berlin'), ...day);

  test('a daily run at 02:30 happens once on each day: at 03:00, and the first time round', () => {
    expect(on('30 2 * * *', SPRING)).toEqual([Date.parse('2027-03-28T03:00+02:00')]);
    expect(on('30 2 * * *', AUTUMN)).toEqual([Date.parse('2027-10-31T02:30+02:00')]);
  });

  test('every 30 minutes gives 46 and 50 runs', () => {
    expect(on('*/30 * * * *', SPRING)).toHaveLength(46);
    expect(on('*/30 * * * *', AUTUMN)).toHaveLength(50);
  });

  test('an hourly run stays an hour apart', () => {
    expect([on('15 * * * *', SPRING).length, on('15 * * * *', AUTUMN).length]).toEqual([23, 25]);
  });

  test('yesterday is the date before, whatever its length', () => {
    const at = Date.parse('2027-03-29T00:10+02:00');
    expect(render('{{date - 1 day}} {{time - 1 day}}', { at, timeZone: 'Europe/Berlin' })).toBe(
      '2027-03-28 2027-03-27T23:10:00Z',
    );
  });
});

test('across zones, firings are those that a watcher of the clock would make', () => {
  // Each changes its clocks within the 30 hours after: by an hour, half an hour, two hours, at midnight, or by a day.
  const changes = {
    'Europe/Berlin': ['2027-03-27T12:00Z', '2027-10-30T12:00Z'],
    'America/New_York': ['2027-03-13T12:00Z', '2027-11-06T12:00Z'],
    'Australia/Lord_Howe': ['2027-04-03T00:00Z', '2027-10-02T00:00Z'],
    'America/Havana': ['2027-03-13T12:00Z', '2027-11-06T12:00Z'],
    'America/Santiago': ['2027-04-03T12:00Z', '2027-09-04T12:00Z'],
    'Antarctica/Troll': ['2027-03-27T12:00Z', '2027-10-30T12:00Z'],
    'Pacific/Chatham': ['2027-04-03T00:00Z', '2027-09-25T00:00Z'],
    'Pacific/Apia': ['2011-12-29T20:00Z'],
  };
  const windows = Object.entries(changes).flatMap(([timeZone, starts]) =>
    starts.map((start) => {
      const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
      const minutes = Array.from({ length: 30 * 60 }, (_, place) => Date.parse(start) + place * MINUTE);
      const shown = minutes.map((at) => Date.parse(`${format.format(at).replace(' ', 'T')}Z`));
      expect(shown.at(-1) - shown[0], `${timeZone} ${start}`).not.toBe(minutes.at(-1) - minutes[0]);
      return { timeZone, minutes, shown };
    }),
  );
  const some = (max: number) => fc.uniqueArray(fc.integer({ min: 0, max }), { minLength: 1, maxLength: 4 });
  const hourLists = fc.oneof(some(4), some(23), fc.constant(null));
  fc.assert(
    fc.property(
      fc.constantFrom(...windows),
      some(59),
      hourLists,
      ({ timeZone, minutes, shown }, atMinutes, atHours) => {
        const matches = (time: number) =>
          atMinutes.includes(new Date(time).getUTCMinutes()) &&
          (atHours?.includes(new Date(time).getUTCHours()) ?? true);
        let furthest = shown[0] - MINUTE;
        const expected = minutes.filter((_, place) => {
          if (atHours === null) return matches(shown[place]);
          let isDue = false;
          while (furthest < shown[place]) {
            furthest += MINUTE;
            isDue ||= matches(furthest);
          }
          return isDue;
        });
        const times = timesOf(`${atMinutes} ${atHours ?? '*'} * * *`, timeZone);
        expect(between(times, minutes[0], minutes.at(-1) + 1).map(iso)).toEqual(expected.map(iso));
        // From any moment, and not only from a firing.
        for (const from of minutes.filter((at) => at % (7 * MINUTE) === 0 && at < expected.at(-1))) {
          expect(times.after(from + 1)).toBe(expected.find((at) => at > from));
        }
      },
    ),
    { seed: 23, numRuns: 150 },
  );
});

test('in any zone, the next time is later than the last', () => {
  const crons = ['* * * * * *', '30 2 * * *', '0 0 * * *', '*/20 0-3 * * SUN', '0 0 L * *', '0 30 1 ? * SUN#1'];
  const instants = fc.integer({ min: Date.UTC(2000, 0), max: Date.UTC(2040, 0) });
  fc.assert(
    fc.property(
      fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
      fc.constantFrom(...crons),
      instants,
      (zone, cron, at) => {
        const times = timesOf(cron, zone);
        const found = times.upcoming(at, 4);
        expect(found).toHaveLength(4);
        for (const [place, time] of found.entries()) expect(time).toBeGreaterThan(found[place - 1] ?? at);
        expect(times.latest(found[0], found[3] - 1)).toBe(found[2]);
      },
    ),
    { seed: 23, numRuns: 200 },
  );
});

test.each([
  ['0 0 L * *', ['2027-01-31', '2027-02-28', '2027-03-31']],
  ['0 0 0 L-2 * ?', ['2027-01-29', '2027-02-26']],
  ['0 0 0 LW * ?', ['2027-01-29', '2027-02-26', '2027-03-31']],
  ['0 0 0 15W 5,8 ?', ['2027-05-14', '2027-08-16']],
  ['0 0 0 1W 5 ?', ['2027-05-03']],
  ['0 0 0 31W * ?', ['2027-01-29', '2027-03-31']],
  ['0 0 0 ? * FRI#3', ['2027-01-15', '2027-02-19']],
  ['0 0 * * 5L', ['2027-01-29', '2027-02-26']],
  ['0 0 * * 1', ['2027-01-04']],
  ['0 0 * * 5-7', ['2027-01-01', '2027-01-02', '2027-01-03', '2027-01-08']],
  ['0 0 0 ? * sat-mon', ['2027-01-02', '2027-01-03', '2027-01-04', '2027-01-09']],
  ['0 0 6 * MON', ['2027-01-04', '2027-01-06', '2027-01-11']],
  ['0 0 */2 * MON', ['2027-01-11', '2027-01-25']],
  ['0 0 29 2 *', ['2028-02-29', '2032-02-29']],
  ['@monthly', ['2027-01-01', '2027-02-01']],
  // With a year it can only be Quartz, where 2 is Monday and 6 is Friday.
  ['0 0 0 ? * 2 *', ['2027-01-04']],
  ['0 15 10 ? * 6L 2028-2029', ['2028-01-28']],
])('%s fires on %j', (cron, expected) => {
  expect(dates(cron, expected.length)).toEqual(expected);
});

test.each([
  ['0 0 12 ? * 2', 'is MON in Quartz, but TUE in Unix'],
  ['0 0 12 ? * 2-6', 'is MON-FRI in Quartz, but TUE-SAT in Unix'],
  ['0 15 10 ? * 6#3', 'is FRI#3 in Quartz, but SAT#3 in Unix'],
  ['0 15 10 ? * 6L', 'is FRIL in Quartz'],
  ['0 0 12 ? * L', 'L alone is no weekday'],
  ['0 0 12 1-7 * MON', 'Give one'],
  ['0 12 * * ? *', '"?" cannot stand for the month'],
  ['*/90 * * * *', 'from 1 to 60'],
  ['0 24 * * *', 'The hour must be from 0 to 23, not "24"'],
  ['0 0 * * FRI#6', 'cannot stand for the weekday'],
  ['every day', 'five fields'],
])('%s is refused', (cron, message) => {
  expect(() => parseCron(cron)).toThrow(message);
});

test('excluded dates are passed over, in the zone of the schedule', () => {
  const times = timesOf('* * * * * *', 'Asia/Tokyo', ['12-31', '2028-01-01']);
  expect(times.upcoming(Date.parse('2027-12-30T23:59:58+09:00'), 2)).toEqual([
    Date.parse('2027-12-30T23:59:59+09:00'),
    Date.parse('2028-01-02T00:00:00+09:00'),
  ]);
  expect(timesOf('0 0 25 12 *', 'UTC', ['12-25']).upcoming(0, 1)).toEqual([]);
});

test.each([
  ['30 2 * * *', 'At 02:30, every day'],
  ['0 0 6 ? * 2-6 *', 'At 06:00, Monday through Friday'],
  ['0 6 * * 2-6', 'At 06:00, Tuesday through Saturday'],
  ['0 0 6 ? * FRI#3', 'At 06:00, on the third Friday of the month'],
  ['0 6 * * 5L', 'At 06:00, on the last Friday of the month'],
  ['0 0 6 15W * ?', 'At 06:00, on the weekday nearest day 15 of the month'],
  ['*/10 * * * * *', 'Every 10 seconds'],
])('%s in words', (cron, words) => {
  expect(wordsOf({ kind: 'cron', ...CronRule.parse({ cron }) })).toBe(words);
});

test('parameters are made from the firing time', () => {
  const occasion = { at: Date.parse('2027-03-31T00:30+02:00'), timeZone: 'Europe/Berlin' };
  expect(
    render(
      { a: '{{date}}', b: ['{{ month - 1 month }}', 7], c: 'in/{{date - 1 month | yyyyMMdd}}.csv', d: '{{time}}' },
      occasion,
    ),
  ).toEqual({
    a: '2027-03-31',
    b: ['2027-02', 7],
    c: 'in/20270228.csv',
    d: '2027-03-30T22:30:00Z',
  });
  expect(() => render('{{dat}}', occasion)).toThrow('There is no {{dat}}');
  expect(() => render('{{date | YYYY}}', occasion)).toThrow('"YYYY" is no part of a format');
});
