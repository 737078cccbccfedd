import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readContext } from '../../engine/spring/context/context.ts';
import { failureIn } from '../../engine/spring/explore/failure.ts';
import { clockIn } from '../../engine/spring/tables/clock.ts';

const MAP =
  'rO0ABXNyABFqYXZhLnV0aWwuSGFzaE1hcAUH2sHDFmDRAwACRgAKbG9hZEZhY3RvckkACXRocmVzaG9sZHhwP0AAAAAAAAx3CAAAABAAAAADdAAJdy53cml0dGVuc3IADmphdmEubGFuZy5Mb25nO4vkkMyPI98CAAFKAAV2YWx1ZXhyABBqYXZhLmxhbmcuTnVtYmVyhqyVHQuU4IsCAAB4cAAAAAAAAAAHdAAEZmlsZXQABmluLmNzdnQADHIucmVhZC5jb3VudHNyABFqYXZhLmxhbmcuSW50ZWdlchLioKT3gYc4AgABSQAFdmFsdWV4cQB+AAQAAAAFeA==';

const stream = (hex: string) => Buffer.from(`aced0005${hex}`, 'hex').toString('base64');
const word = (value: number) => value.toString(16).padStart(8, '0');
const reference = (handle: number) => `71${word(0x7e0000 + handle)}`;
/** The first array brings its class, as handle 0, and is itself handle 1. */
const firstArray = (length: number) =>
  `75720013${Buffer.from('[Ljava.lang.Object;').toString('hex')}${'00'.repeat(8)}0200007870${word(length)}`;
const array = (length: number) => `75${reference(0)}${word(length)}`;

test('a serialized map is plain data', () => {
  expect(readContext(MAP)).toEqual({ 'w.written': 7, file: 'in.csv', 'r.read.count': 5 });
});

test('a context past a limit is not shown, and says why', () => {
  expect(readContext(stream(`${firstArray(1)}${array(1).repeat(5000)}70`))).toMatch('nested more than 64');
  expect(readContext(`${'['.repeat(100)}${']'.repeat(100)}`)).toMatch('nested more than 64');
  expect(readContext(`"${'x'.repeat(1_000_000)}"`)).toMatch('longer than 1,000,000');
  expect(readContext(stream(firstArray(2 ** 31 - 1)))).toMatch('cut short');
  const doubling = Array.from({ length: 40 }, (_, at) => array(2) + reference(at + 2).repeat(2));
  expect(readContext(stream(firstArray(41) + array(0) + doubling.join('')))).toMatch('too large');
});

test('a cycle ends', () => {
  expect(readContext(stream(firstArray(1) + reference(1)))).toEqual(['<cycle>']);
});

test('a damaged context gives data or a reason, and never an error', () => {
  const damage = fc.array(fc.tuple(fc.integer({ min: 4, max: 270 }), fc.nat(255)), { maxLength: 4 });
  const property = fc.property(damage, (changes) => {
    const bytes = Buffer.from(MAP, 'base64');
    for (const [at, byte] of changes) bytes[at] = byte;
    expect(JSON.stringify(readContext(bytes.toString('base64'))).length).toBeLessThan(2_000);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a stack trace gives its chain of causes, and the root's message", () => {
  const trace =
    'a.b.Outer: Cannot\ncopy\n\tat a.b.C.run(C.java:1)\nCaused by: java.io.IOException: Disk is full\n\t... 3 more\n';
  expect(failureIn(trace, 'copy')).toMatchObject({
    message: 'IOException: Disk is full',
    errors: [{ name: 'a.b.Outer', message: 'Cannot\ncopy' }, { name: 'java.io.IOException' }],
  });
});

test('times are read in the zone of the JVM, also around a change of its clocks', () => {
  const { read, literal } = clockIn('Europe/Berlin');
  expect(read('2026-10-25 02:30:00.123456').toISOString()).toBe('2026-10-25T00:30:00.123Z');
  expect(read('2026-10-25 03:30:00').toISOString()).toBe('2026-10-25T02:30:00.000Z');
  expect(literal(Date.parse('2026-07-01T10:00:00Z'))).toBe("'2026-07-01 12:00:00.000'");
});
