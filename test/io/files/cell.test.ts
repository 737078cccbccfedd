import { cell, type z } from 'batchyard';
import { describe, expect, test } from 'vitest';

function check(schema: z.ZodType, good: [unknown, unknown][], bad: [unknown, RegExp][]) {
  test.each(good)('reads %s', (typed, value) => expect(schema.parse(typed)).toEqual(value));
  test.each([...bad, ['', /expected a value/], ['  ', /expected a value/]])('refuses "%s"', (typed, cause) =>
    expect(schema.safeParse(typed).error?.issues[0]?.message).toMatch(cause),
  );
}

describe('int', () =>
  check(
    cell.int(),
    [
      ['007', 7],
      [' -12 ', -12],
      ['+5', 5],
      ['12.0', 12],
      ['1,234,567', 1234567],
      ['1 234', 1234],
      ['(40)', -40],
      ['40-', -40],
      ['１２', 12],
      ['1.2E+3', 1200],
      [7, 7],
    ],
    [
      ['1,234', /decimalMark/],
      ['1.000', /decimalMark/],
      ['1.5', /whole/],
      ['0x10', /whole/],
      ['9007199254740993', /cell.bigint/],
      ['1,23,4', /whole/],
    ],
  ));

describe('int with a decimal mark and bounds', () =>
  check(
    cell.int({ decimalMark: ',', min: 0, max: 5000 }),
    [
      ['1.234', 1234],
      ['1,000', 1],
    ],
    [
      ['-1', /at least 0/],
      ['5001', /at most/],
      ['1.5', /","/],
    ],
  ));

describe('bigint', () =>
  check(
    cell.bigint(),
    [
      ['9007199254740993', 9007199254740993n],
      ['12', 12n],
      [5n, 5n],
    ],
    [
      ['1.23457E+15', /digits are lost/],
      [2 ** 60, /digits/],
    ],
  ));

describe('decimal', () =>
  check(
    cell.decimal(),
    [
      ['12345678901234567890.10', '12345678901234567890.10'],
      ['1,234.50', '1234.50'],
      ['1.234,50', '1234.50'],
      ['3,3', '3.3'],
      ['0,125', '0.125'],
      ['12,34,567.5', '1234567.5'],
      ['-$5.25', '-5.25'],
      ['5,25 €', '5.25'],
      ['−.5', '-0.5'],
      ['1.5e-3', '0.0015'],
      [1e-7, '0.0000001'],
    ],
    [
      ['1,234', /decimalMark/],
      ['5%', /a number/],
      ['NaN', /a number/],
      ['-', /a number/],
      ['1.2.3', /a number/],
      ['1€2', /a number/],
    ],
  ));

describe('number', () =>
  check(
    cell.number(),
    [
      ['1.125', 1.125],
      ['6.02e23', 6.02e23],
    ],
    [
      ['Infinity', /a number/],
      ['12345678901234567890', /exactly/],
    ],
  ));

describe('date', () =>
  check(
    cell.date(),
    [
      '2024-01-31',
      '31/01/2024',
      '1/31/2024',
      '31.01.2024',
      '2024/1/31',
      '20240131',
      '31 Jan 2024',
      'January 31st, 2024',
      '2024-01-31 00:00:00',
    ].map((typed) => [typed, '2024-01-31']),
    [
      ['01/02/2024', /order: 'dmy'/],
      ['2023-02-29', /no such day/],
      ['31/01/24', /firstYear/],
      ['45322', /spreadsheet/],
      ['2024-01-31 09:00', /without a time/],
    ],
  ));

describe('date with an order and a century', () =>
  check(
    cell.date({ order: 'dmy', firstYear: 1950 }),
    [
      ['01/02/49', '2049-02-01'],
      ['1-2-50', '1950-02-01'],
    ],
    [['01/31/2024', /no such day/]],
  ));

describe('dateTime', () =>
  check(
    cell.dateTime(),
    ['2024-01-31T10:30:00Z', '2024-01-31 16:00+05:30', 'Wed, 31 Jan 2024 10:30:00 GMT', '1/31/2024 5:30 AM -0500'].map(
      (typed) => [typed, new Date('2024-01-31T10:30Z')],
    ),
    [
      ['2024-01-31 10:30', /timeZone/],
      ['2024-01-31T25:00Z', /no such time/],
    ],
  ));

describe('dateTime in a zone', () =>
  check(
    cell.dateTime({ timeZone: 'Europe/Berlin' }),
    [
      ['2027-01-10 12:00', new Date('2027-01-10T11:00Z')],
      ['2027-03-28 03:00', new Date('2027-03-28T01:00Z')],
    ],
    [
      ['2027-03-28 02:30', /skip/],
      ['2027-10-31 02:30', /twice/],
    ],
  ));

describe('localDateTime', () =>
  check(
    cell.localDateTime(),
    [['2024-01-31 12:05:00.123450 am', '2024-01-31T00:05:00.12345']],
    [['2024-01-31T10:30Z', /offset/]],
  ));

describe('boolean', () =>
  check(
    cell.boolean(),
    [
      ['TRUE', true],
      [' no', false],
      ['0', false],
      [true, true],
    ],
    [['maybe', /true or false/]],
  ));

describe('enum', () => check(cell.enum(['web', 'store']), [[' Web ', 'web']], [['phone', /one of web, store/]]));

describe('text', () =>
  check(
    cell.text(),
    [
      [' 007 ', '007'],
      ['e\u0301', 'é'],
    ],
    [],
  ));
