import { sqlReader, sqlWriter } from 'batchyard';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMySql } from '../../support/mariadb.ts';
import { expectCompleted, jobOf, onEachDatabase, postgres, readAll } from './targets.ts';

const digits = (length) => fc.stringMatching(new RegExp(`^[1-9]\\d{${length - 2}}[1-9]$`));
const wallTime = fc
  .tuple(fc.date({ min: new Date('1971-01-01'), max: new Date('2037-01-01'), noInvalidDate: true }), digits(6))
  .map(([date, micros]) => `${date.toISOString().slice(0, 20)}${micros}`);
const text = fc.oneof(
  fc.constantFrom('', ' ', 'NULL', '\\N', '007', 'a\tb\r\nc\\', "'); --", '😀'),
  fc.string({ unit: 'grapheme' }),
);

/** For each column: its type on SQLite, PostgreSQL and MariaDB, and its values. */
const COLUMNS = {
  big: ['bigint', 'bigint', 'bigint', fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n })],
  amount: [
    'text',
    'numeric(40, 15)',
    'decimal(40, 15)',
    fc.tuple(digits(25), digits(15)).map((parts) => parts.join('.')),
  ],
  ratio: ['real', 'float8', 'double', fc.double({ noNaN: true, noDefaultInfinity: true }).filter((x) => x !== 0)],
  day: ['date', 'date', 'date', wallTime.map((time) => time.slice(0, 10))],
  wall: ['text', 'timestamp', 'datetime(6)', wallTime],
  instant: ['text', 'timestamptz', 'timestamp(6) NULL', wallTime.map((time) => `${time}Z`)],
  words: ['text', 'text', 'text', text],
  doc: [
    'text',
    'json',
    'json',
    fc.oneof(
      fc.constantFrom('null', isMySql ? '{"n": 9007199254740993}' : '{"n": 9007199254740993.10}'),
      // Spaced as MySQL gives it back.
      text.map((a) => `{"a": ${JSON.stringify(a)}}`),
    ),
  ],
  bytes: ['blob', 'bytea', 'blob', fc.uint8Array().map((bytes) => Buffer.from(bytes))],
};

onEachDatabase(({ name, create }) => {
  const place = ['SQLite', 'PostgreSQL', 'MariaDB'].indexOf(name);
  const columns = Object.entries(COLUMNS).map(([column, types]) => `${column} ${types[place]}`);
  const row = fc.record(
    Object.fromEntries(Object.entries(COLUMNS).map(([column, types]) => [column, fc.option(types[3])])),
    { noNullPrototype: true },
  );

  test('values are unchanged after a write, a copy by upsert and a read, in a server zone far from UTC', async () => {
    const { url, sql } = await create(
      ['t', 'copy'].map((table) => `CREATE TABLE ${table} (id int PRIMARY KEY, ${columns})`).join(';'),
    );
    if (name === 'PostgreSQL') {
      const alter = `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET`;
      await sql(
        `${alter} TimeZone = 'Pacific/Chatham'; ${alter} DateStyle = 'German'; ${alter} extra_float_digits = 0`,
      );
    }
    const rows = fc.sample(row, { numRuns: 300, seed: 6 }).map((values, id) => ({ id, ...values }));
    const { run } = await jobOf((step) => [
      step
        .chunk('write')
        .read(() => rows)
        .write(() => sqlWriter({ url, table: 't' })),
      step
        .chunk('copy')
        .read(() => sqlReader({ url, table: 't' }))
        .write(() => sqlWriter({ url, table: 'copy', mode: 'upsert' })),
    ]);
    expectCompleted(await run());
    expect(expectCompleted(await readAll(() => sqlReader({ url, table: 'copy' }))).items).toEqual(rows);
  });

  test('keys that differ only in their last digit or byte are paged without loss', async () => {
    const keys = {
      big: [2n ** 60n, 2n ** 60n + 1n, 2n ** 60n + 2n],
      amount: [1, 2, 3].map((last) => `1000000000.00000000000000${last}`),
      instant: [1, 2, 3].map((last) => `2027-10-31T00:30:00.00000${last}Z`),
      bytes: [0, 128, 255].map((last) => Buffer.from([255, last])),
    };
    const { url } = await create(`CREATE TABLE t (${columns})`);
    const rows = [0, 1, 2].map((at) =>
      Object.fromEntries(Object.entries(keys).map(([key, values]) => [key, values[at]])),
    );
    const seen = {};
    const { run } = await jobOf((step) => [
      step
        .chunk('write')
        .read(() => rows)
        .write(() => sqlWriter({ url, table: 't' })),
      ...Object.keys(keys).map((key) =>
        step
          .chunk(key)
          .read(() => sqlReader({ url, table: 't', key, pageSize: 1 }))
          .writeChunk((chunk) => (seen[key] = chunk.map((each) => each[key]))),
      ),
    ]);
    expectCompleted(await run());
    expect(seen).toEqual(keys);
  });
});

onEachDatabase(
  ({ create }) => {
    test('when the source fails halfway through a COPY, only whole chunks stay, and a restart completes them', async () => {
      const { url, column } = await create('CREATE TABLE t (id int)');
      let bad = 2500;
      function* source() {
        for (let id = 1; id <= 5000; id++) {
          if (id === bad) throw new Error('The source broke.');
          yield { id };
        }
      }
      const { run } = await jobOf((step) => [
        step
          .chunk('load')
          .read(source)
          .write(() => sqlWriter({ url, table: 't' })),
      ]);
      const counts = () => column("SELECT count(*) || ' ' || count(DISTINCT id) FROM t");
      expect((await run()).failure.message).toContain('The source broke.');
      expect(await counts()).toEqual(['2000 2000']);
      bad = 0;
      expectCompleted(await run());
      expect(await counts()).toEqual(['5000 5000']);
    });
  },
  [postgres],
);
