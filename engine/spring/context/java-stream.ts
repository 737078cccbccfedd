// Reads Java's object serialization format as data. No class is looked up, and nothing is run.
import { type JavaObject, plainValue } from './java-values.ts';

export const MOST_DEPTH = 64;
/** What the result may come to, in about characters. A value counts each time that it is referred to. */
const MOST_WEIGHT = 4_000_000;
const VALUE_WEIGHT = 8;
const MAGIC = 0xaced0005;
const FIRST_HANDLE = 0x7e0000;
const [HAS_OWN_DATA, EXTERNALIZABLE, IN_BLOCKS] = [1, 4, 8];
const TAG = {
  null: 0x70,
  reference: 0x71,
  description: 0x72,
  object: 0x73,
  text: 0x74,
  array: 0x75,
  class: 0x76,
  block: 0x77,
  end: 0x78,
  longBlock: 0x7a,
  longText: 0x7c,
  proxy: 0x7d,
  enum: 0x7e,
};

class Description {
  name = '';
  flags = 0;
  fields: { type: string; name: string }[] = [];
  /** From the topmost superclass down to itself. */
  lineage: Description[] = [];
}

class JavaStream {
  readonly #bytes: Buffer;
  readonly #handles: { value: unknown; weight: number }[] = [];
  #at = 0;
  #weight = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    if (this.#take(4).readUInt32BE() !== MAGIC) throw new Error('it is not a Java stream');
  }

  value(depth: number): unknown {
    if (depth > MOST_DEPTH) throw new Error(`it is nested more than ${MOST_DEPTH} levels deep`);
    this.#weigh(VALUE_WEIGHT);
    const tag = this.#take(1).readUInt8();
    switch (tag) {
      case TAG.null:
        return null;
      case TAG.reference: {
        const handle = this.#handles[this.#take(4).readUInt32BE() - FIRST_HANDLE];
        if (!handle) throw new Error(`it refers to nothing, at byte ${this.#at}`);
        if (!(handle.value instanceof Description)) this.#weigh(handle.weight);
        return handle.value;
      }
      case TAG.text:
        return this.#remember(() => this.#text());
      case TAG.longText:
        return this.#remember(() => this.#text(Number(this.#take(8).readBigUInt64BE())));
      case TAG.description:
      case TAG.proxy:
        return this.#remember(() => this.#describe(tag === TAG.proxy, depth + 1));
      case TAG.object:
      case TAG.array:
      case TAG.enum:
      case TAG.class:
        return this.#instance(tag, depth + 1);
      default:
        throw new Error(`it has an unknown tag at byte ${this.#at}`);
    }
  }

  #instance(tag: number, depth: number): unknown {
    const description = this.value(depth);
    if (!(description instanceof Description)) throw new Error(`a class is missing at byte ${this.#at}`);
    this.#weigh(description.name.length + description.lineage.length);
    return this.#remember(() => {
      if (tag === TAG.class) return `<class ${description.name}>`;
      if (tag === TAG.enum) return this.#field('L', depth);
      if (tag === TAG.object) return plainValue(this.#object(description, depth));
      const length = this.#take(4).readUInt32BE();
      if (description.name === '[B') {
        this.#weigh(2 * length);
        return `0x${this.#take(length).toString('hex')}`;
      }
      const items: unknown[] = [];
      while (items.length < length) items.push(this.#field(description.name.charAt(1), depth));
      return items;
    });
  }

  #object({ name, flags, lineage }: Description, depth: number): JavaObject {
    const object: JavaObject = {
      name,
      classes: lineage.map((it) => it.name),
      fields: new Map(),
      blocks: [],
      extras: [],
    };
    if (flags & EXTERNALIZABLE) {
      if (!(flags & IN_BLOCKS)) throw new Error(`only Java can read a ${name}`);
      return this.#ownData(object, depth);
    }
    for (const part of lineage) {
      for (const field of part.fields) object.fields.set(field.name, this.#field(field.type, depth));
      if (part.flags & HAS_OWN_DATA) this.#ownData(object, depth);
    }
    return object;
  }

  /** What a class writes besides its fields, up to the mark that ends it. */
  #ownData<Into extends Pick<JavaObject, 'blocks' | 'extras'>>(into: Into, depth: number): Into {
    for (let tag = this.#take(1).readUInt8(); tag !== TAG.end; tag = this.#take(1).readUInt8()) {
      if (tag === TAG.block) into.blocks.push(this.#take(this.#take(1).readUInt8()));
      else if (tag === TAG.longBlock) into.blocks.push(this.#take(this.#take(4).readUInt32BE()));
      else {
        this.#at--;
        into.extras.push(this.#field('L', depth));
      }
    }
    return into;
  }

  #describe(isProxy: boolean, depth: number): Description {
    const description = new Description();
    description.name = isProxy ? 'proxy' : this.#text();
    if (isProxy) for (let left = this.#take(4).readUInt32BE(); left > 0; left--) this.#text();
    else {
      description.flags = this.#take(9).readUInt8(8);
      for (let left = this.#take(2).readUInt16BE(); left > 0; left--) {
        const type = this.#take(1).toString('latin1');
        description.fields.push({ type, name: this.#text() });
        if (type === 'L' || type === '[') this.value(depth);
      }
    }
    this.#ownData({ blocks: [], extras: [] }, depth);
    const parent = this.value(depth);
    description.lineage = [...(parent instanceof Description ? parent.lineage : []), description];
    this.#weigh(description.lineage.length);
    return description;
  }

  #field(type: string, depth: number): unknown {
    if (type === 'L' || type === '[') {
      const value = this.value(depth);
      return value instanceof Description ? `<class ${value.name}>` : value;
    }
    this.#weigh(VALUE_WEIGHT);
    if (type === 'I') return this.#take(4).readInt32BE();
    if (type === 'J') return exactly(this.#take(8).readBigInt64BE());
    if (type === 'D') return this.#take(8).readDoubleBE();
    if (type === 'F') return this.#take(4).readFloatBE();
    if (type === 'S') return this.#take(2).readInt16BE();
    if (type === 'C') return String.fromCharCode(this.#take(2).readUInt16BE());
    return type === 'Z' ? this.#take(1).readInt8() !== 0 : this.#take(1).readInt8();
  }

  /** Java's UTF-8 writes each UTF-16 unit by itself, in up to three bytes. */
  #text(length = this.#take(2).readUInt16BE()): string {
    this.#weigh(length);
    return this.#take(length)
      .toString('latin1')
      .replace(/[\xc0-\xdf].|[\xe0-\xef]../gs, (unit) => {
        const bits = (at: number): number => unit.charCodeAt(at) & 0x3f;
        return String.fromCharCode(
          unit.length === 2 ? (bits(0) << 6) | bits(1) : ((bits(0) & 0xf) << 12) | (bits(1) << 6) | bits(2),
        );
      });
  }

  #remember(read: () => unknown): unknown {
    const handle = { value: '<cycle>' as unknown, weight: 0 };
    const before = this.#weight;
    this.#handles.push(handle);
    handle.value = read();
    handle.weight = this.#weight - before;
    return handle.value;
  }

  #weigh(weight: number): void {
    this.#weight += weight;
    if (this.#weight > MOST_WEIGHT) throw new Error('it would be too large once its references are written out');
  }

  #take(length: number): Buffer {
    if (length > this.#bytes.length - this.#at) throw new Error('it is cut short');
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }
}

/** A long that JSON would round stays text. */
function exactly(value: bigint): number | string {
  return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
}

export function readJavaStream(bytes: Buffer): unknown {
  const value = new JavaStream(bytes).value(0);
  return value instanceof Description ? `<class ${value.name}>` : value;
}
