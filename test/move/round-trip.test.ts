import { expect, test } from 'vitest';
import { expectCompleted, mariadb, postgres, sqlite } from '../io/sql/targets.ts';
import { isMySql } from '../support/mariadb.ts';
import { mover } from './support.ts';

const TEXT = `'tab\t, line\n, quote '', 王 📦 '`;
const UUID = `'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'`;
// MySQL sorts the keys, and spells each number in its own way.
const JSON_TEXT = isMySql
  ? `'{"a": [1.5, null], "b": 12345678901234567890}'`
  : `'{"b": 12345678901234567890, "a": [1.50, null]}'`;
const SHARED = [
  ['smallint', -32768, 0],
  ['integer', 2147483647, -1],
  ['bigint', '9223372036854775807', '-9007199254740993'],
  ['decimal(9,2)', '1234567.80', '-0.01'],
  ['double precision', '0.30000000000000004', '1e300'],
  ['boolean', true, false],
  ['varchar(20)', `'007'`, `''`],
  ['text', TEXT, `'NULL'`],
  ['date', `'2024-02-29'`, `'1000-01-01'`],
];
const LONG = `'12345678901234567890.1234567890'`;
const MOMENTS = [`'2027-03-28 02:30:00.123456'`, `'1969-12-31 23:59:59'`];

/** For each database: its columns, each with two values, and how to select one so that no driver rounds it. */
const HOMES = [
  {
    home: postgres,
    show: (name) => `${name}::text`,
    columns: [
      ['numeric(30,10)', LONG, 0],
      ['real', 0.1, 16777216],
      ['char(5)', `'ab'`, `'abcde'`],
      ['text', `'back\\slash \\N'`, `'\\.'`],
      ['time', `'23:59:59.999999'`, `'00:00'`],
      ['timestamp', ...MOMENTS],
      ['timestamptz', `'2027-01-05 10:00:00.123456+05:30'`, `'2040-01-01 00:00Z'`],
      ['interval', `'1 year 2 days 03:04:05'`, `'-1 second'`],
      ['uuid', UUID, UUID],
      ['json', JSON_TEXT, `'null'`],
      ['jsonb', JSON_TEXT, `'"text"'`],
      ['bytea', `'\\x00ff5c27'`, `''`],
      ['bigint[]', `'{9007199254740993,NULL}'`, `'{}'`],
      ['text[]', `'{"a,b","c\\"d",NULL,"NULL"}'`, `'{{a},{b}}'`],
      ['inet', `'10.0.0.1/8'`, `'::1'`],
    ],
  },
  {
    home: mariadb,
    show: (name) => `hex(concat(${name}))`,
    columns: [
      ['decimal(30,10)', LONG, 0],
      ['bigint unsigned', '18446744073709551615', 0],
      ['tinyint', -128, 127],
      ['float', 0.1, -2.5],
      ['char(5)', `'ab'`, `'abcde'`],
      ['time(6)', `'23:59:59.999999'`, `'00:00'`],
      ['datetime(6)', ...MOMENTS],
      ['timestamp(3) NULL', `'2027-01-05 10:00:00.123'`, `'2000-01-01'`],
      ['year', 2027, 1901],
      [`enum('a','b')`, `'b'`, `'a'`],
      ['json', JSON_TEXT, `'null'`],
      ['blob', `X'00ff5c27'`, `''`],
      ['bit(8)', 5, 255],
    ],
  },
  {
    home: sqlite,
    show: (name) => `quote(${name})`,
    columns: [
      ['TEXT', LONG, `'1e3'`],
      ['REAL', 0.1, 2],
      ['TIME', `'23:59:59.999999'`, `'10:00:00.000001'`],
      ['DATETIME', `'2027-03-28T02:30:00.123456'`, `'1969-12-31T23:59:59.000001'`],
      ['JSON', JSON_TEXT, `'[]'`],
      ['BLOB', `X'00ff5c27'`, `X''`],
    ],
  },
];

for (const { home, show, columns: own } of HOMES) {
  for (const away of [postgres, mariadb, sqlite]) {
    test.skipIf(!home.installed || !away.installed)(
      `every common type goes from ${home.name} to ${away.name} and back`,
      async () => {
        const columns = [...SHARED, ...own];
        const definition = `(id integer PRIMARY KEY, ${columns.map(([type], index) => `c${index} ${type}`)})${home === mariadb ? ' CHARACTER SET utf8mb4' : ''}`;
        const rows = [1, 2, 3].map((id) => `(${id}, ${columns.map((column) => column[id] ?? 'NULL')})`);
        const a = await home.create(
          `CREATE TABLE t ${definition}; CREATE TABLE back ${definition}; INSERT INTO t VALUES ${rows}`,
        );
        const { copy } = await mover({ a, b: await away.create() });
        expectCompleted(await copy({ create: true, verify: 'checksums' }));
        expectCompleted(await copy({ from: 'b', to: 'a', toTable: 'back', verify: 'checksums' }));

        const shown = columns.map(([type], index) => `${show(`c${index}`)} AS "${index} ${type.replaceAll("'", '')}"`);
        const [before, after] = await Promise.all(
          ['t', 'back'].map((table) => a.sql(`SELECT ${shown} FROM ${table} ORDER BY id`)),
        );
        expect(before).toHaveLength(3);
        expect(after).toEqual(before);
      },
    );
  }
}
