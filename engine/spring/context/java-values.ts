/** A serialized object, whose parts are plain data already. */
export interface JavaObject {
  name: string;
  /** With its superclasses. */
  classes: string[];
  fields: Map<string, unknown>;
  /** What it wrote by itself: bytes, and other values. */
  blocks: Buffer[];
  extras: unknown[];
}

const BOXED =
  /^java\.(lang\.(Long|Integer|Short|Byte|Double|Float|Boolean|Character)|util\.concurrent\.atomic\.Atomic(Long|Integer))$/;
const MAP = /^java\.util\.(HashMap|TreeMap|Hashtable|concurrent\.ConcurrentHashMap)$/;
const LIST = /^java\.util\.(ArrayList|LinkedList|ArrayDeque|HashSet|concurrent\.CopyOnWriteArrayList)$/;
/** The field that holds all of a wrapper's content. */
const WRAPPERS: [RegExp, string][] = [
  [BOXED, 'value'],
  [/^java\.util\.Arrays\$ArrayList$/, 'a'],
  [/^java\.util\.Collections\$(Unmodifiable|Synchronized)Collection$/, 'c'],
  [/^java\.util\.Collections\$(Unmodifiable|Synchronized)Map$/, 'm'],
];
const MOST_DIGITS = 1_000;

function mapOf(flat: unknown[]): Record<string, unknown> {
  const entries: [string, unknown][] = [];
  for (let at = 0; at + 1 < flat.length; at += 2) {
    const [key, value] = [flat[at], flat[at + 1]];
    // A ConcurrentHashMap ends with two nulls.
    if (key !== null || value !== null)
      entries.push([typeof key === 'object' ? `<key ${at / 2 + 1}>` : String(key), value]);
  }
  return Object.fromEntries(entries);
}

function decimalOf(unscaled: unknown, scale: unknown): string | undefined {
  const [, sign, digits] = /^(-?)(\d+)$/.exec(typeof unscaled === 'string' ? unscaled : '') ?? [];
  if (!digits || typeof scale !== 'number') return undefined;
  if (scale <= 0 || scale > 100) return `${unscaled}${scale === 0 ? '' : `E${-scale}`}`;
  const padded = digits.padStart(scale + 1, '0');
  return `${sign}${padded.slice(0, -scale)}.${padded.slice(-scale)}`;
}

const two = (value: number): string => `${value}`.padStart(2, '0');

/** Its last part that is not zero is stored negated. */
function timeOfDay(bytes: Buffer): string {
  const parts = [0, 0, 0];
  for (let at = 0; at < 3; at++) {
    const part = bytes.readInt8(at);
    parts[at] = part < 0 ? ~part : part;
    if (part < 0) return parts.map(two).join(':');
  }
  return `${parts.map(two).join(':')}.${`${bytes.readInt32BE(3)}`.padStart(9, '0').replace(/0+$/, '')}`;
}

/** The classes of java.time share one form, whose first byte tells them apart. */
function timeOf(bytes: Buffer): string | undefined {
  const day = (): string => `${bytes.readInt32BE(1)}-${two(bytes.readInt8(5))}-${two(bytes.readInt8(6))}`;
  if (bytes[0] === 2) return new Date(Number(bytes.readBigInt64BE(1)) * 1000 + bytes.readInt32BE(9) / 1e6).toJSON();
  if (bytes[0] === 3) return day();
  if (bytes[0] === 4) return timeOfDay(bytes.subarray(1));
  return bytes[0] === 5 ? `${day()}T${timeOfDay(bytes.subarray(7))}` : undefined;
}

function knownValue({ name, classes, fields, blocks, extras }: JavaObject): unknown {
  const is = (pattern: RegExp): boolean => classes.some((it) => pattern.test(it));
  const wrapper = WRAPPERS.find(([pattern]) => is(pattern));
  if (wrapper) return fields.get(wrapper[1]);
  if (is(MAP)) return mapOf(extras);
  if (is(LIST)) return extras;
  // The first is its comparator.
  if (name === 'java.util.TreeSet') return extras.slice(1);
  if (name === 'java.util.CollSer') return fields.get('tag') === 3 ? mapOf(extras) : extras;
  if (name === 'java.time.Ser') return timeOf(Buffer.concat(blocks));
  if (name === 'java.math.BigDecimal') return decimalOf(fields.get('intVal'), fields.get('scale'));
  if (name === 'java.math.BigInteger') {
    const hex = fields.get('magnitude');
    if (typeof hex !== 'string' || hex.length > MOST_DIGITS) return undefined;
    return `${BigInt(hex.padEnd(3, '0')) * (fields.get('signum') === -1 ? -1n : 1n)}`;
  }
  if (!is(/^java\.util\.Date$/)) return undefined;
  return new Date(Number(Buffer.concat(blocks).readBigInt64BE()) + Number(fields.get('nanos') ?? 0) / 1e6).toJSON();
}

/** The JDK's common classes become data. Of any other, only the name is shown. */
export function plainValue(object: JavaObject): unknown {
  return knownValue(object) ?? `<${object.name}>`;
}
