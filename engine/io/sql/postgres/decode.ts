import pg from 'pg';
import { plainDigits } from '../../cell/numbers.ts';
import { utcWallTime } from '../timestamps.ts';

type Decoder = (text: string) => unknown;

const asText: Decoder = (text) => text;
const timestamp: Decoder = (text) => (text[10] === ' ' ? `${text.slice(0, 10)}T${text.slice(11)}` : text);

/** V8 makes one of a number in a third of the time. */
function bigint(text: string): bigint {
  const plain = plainDigits(text);
  return BigInt(plain >= 0 ? plain : text);
}

/** Times that ISO 8601 cannot spell, such as `infinity` and years BC, stay as PostgreSQL wrote them. */
function instant(text: string): string {
  const utc = utcWallTime(text);
  return utc ? `${utc}Z` : text;
}

/** The ids of a built-in type and of its array, and how to read it. Every other type stays text. */
const TYPES: [type: number, array: number, decode: Decoder][] = [
  [16, 1000, (text) => text === 't'],
  [17, 1001, (text) => Buffer.from(text.slice(2), 'hex')],
  [20, 1016, bigint],
  [21, 1005, Number],
  [23, 1007, Number],
  [700, 1021, Number],
  [701, 1022, Number],
  [1114, 1115, timestamp],
  [1184, 1185, instant],
  // name, text, json, char, varchar, date, time, numeric, uuid, jsonb
  [19, 1003, asText],
  [25, 1009, asText],
  [114, 199, asText],
  [1042, 1014, asText],
  [1043, 1015, asText],
  [1082, 1182, asText],
  [1083, 1183, asText],
  [1700, 1231, asText],
  [2950, 2951, asText],
  [3802, 3807, asText],
];

const parseTextArray = pg.types.getTypeParser(1009 as number) as (text: string) => unknown[];

function arrayOf(decode: Decoder): Decoder {
  const each = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(each);
    return value === null ? null : decode(value as string);
  };
  return (text) => each(parseTextArray(text));
}

const DECODERS = new Map<number, Decoder | undefined>(
  TYPES.flatMap(([type, array, decode]) => [
    [type, decode === asText ? undefined : decode],
    [array, arrayOf(decode)],
  ]),
);

export function decoderFor(type: number): Decoder | undefined {
  return DECODERS.get(type);
}
