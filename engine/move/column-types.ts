import type { Column } from '../io/sql/table.ts';
import type { Brand } from '../views/connection.ts';

/** What a column holds, whatever its database calls it. `timestamp` has no zone, and `instant` has one. */
export type Family =
  | 'boolean'
  | 'integer'
  | 'decimal'
  | 'float'
  | 'text'
  | 'uuid'
  | 'json'
  | 'array'
  | 'bytes'
  | 'date'
  | 'time'
  | 'timestamp'
  | 'instant'
  | 'other';

export interface Field extends Pick<Column, 'name' | 'type' | 'nullable'> {
  /** Missing for a file's column. */
  brand?: Brand;
  family: Family;
  /** The bytes of an integer or a float, the digits of a decimal, or the characters of a text. */
  size?: number | undefined;
  /** Digits after the point, of a decimal or of seconds. */
  scale?: number | undefined;
}

const FAMILIES: [RegExp, Family][] = [
  [/\[\]$/, 'array'],
  [/^(bool(ean)?|tinyint\(1\))$/, 'boolean'],
  [/^((tiny|small|medium|big|unsigned big )?int(eger|[248])?|year)\b/, 'integer'],
  [/^(numeric|decimal)\b/, 'decimal'],
  [/^(real|float|double)\b/, 'float'],
  [/^uuid\b/, 'uuid'],
  [/^jsonb?\b/, 'json'],
  [/^(bytea|(tiny|medium|long)?blob|(var)?binary)\b/, 'bytes'],
  [/^timestamptz\b|^timestamp.* with time zone$/, 'instant'],
  [/^(timestamp|datetime)\b/, 'timestamp'],
  [/^date$/, 'date'],
  [/^time\b(?!.* with time zone)/, 'time'],
  [/^(n?(var)?char(acter)?|(tiny|medium|long|ci)?text|clob)\b/, 'text'],
];

const INTEGER_BYTES: Record<string, number> = { tiny: 1, smal: 2, year: 2, medi: 3, bigi: 8 };

export function fieldOf({ name, type, nullable }: Pick<Column, 'name' | 'type' | 'nullable'>, brand: Brand): Field {
  const spelled = type.toLowerCase();
  const [first, second] =
    /\((\d+)(?:, *(-?\d+))?\)/
      .exec(spelled)
      ?.slice(1)
      .map((part) => (part ? Number(part) : undefined)) ?? [];
  const field = {
    name,
    type,
    nullable,
    brand,
    family: FAMILIES.find(([names]) => names.test(spelled))?.[1] ?? 'other',
  };
  // SQLite keeps to no declared size.
  const bound = brand !== 'sqlite';
  if (brand === 'mysql' && /^(bit|geometry|point)\b/.test(spelled)) return { ...field, family: 'bytes' };
  switch (field.family) {
    case 'integer':
      return {
        ...field,
        size: (bound ? (INTEGER_BYTES[spelled.slice(0, 4)] ?? 4) : 8) + Number(/unsigned/.test(spelled)),
      };
    case 'float':
      return { ...field, size: bound && /^(real|float)/.test(spelled) ? 4 : 8 };
    case 'decimal':
      return { ...field, size: first, scale: first && (second ?? 0) };
    case 'text':
      return { ...field, size: bound ? first : undefined };
    case 'time':
    case 'timestamp':
    case 'instant': {
      const family = brand === 'mysql' && spelled.startsWith('timestamp') ? 'instant' : field.family;
      return { ...field, family, scale: first ?? (brand === 'mysql' ? 0 : 6) };
    }
    default:
      return field;
  }
}

/** SQLite takes a type with TEXT in it as text, and its first word tells a later copy what the text is. */
const NAMES: Record<Exclude<Family, 'integer' | 'decimal' | 'float' | 'text'>, Record<Brand, string>> = {
  boolean: { postgres: 'boolean', mysql: 'tinyint(1)', sqlite: 'BOOLEAN' },
  uuid: { postgres: 'uuid', mysql: 'varchar(36)', sqlite: 'UUID TEXT' },
  json: { postgres: 'json', mysql: 'json', sqlite: 'JSON TEXT' },
  array: { postgres: 'text[]', mysql: 'longtext', sqlite: 'TEXT' },
  bytes: { postgres: 'bytea', mysql: 'longblob', sqlite: 'BLOB' },
  date: { postgres: 'date', mysql: 'date', sqlite: 'DATE' },
  time: { postgres: 'time', mysql: 'time(6)', sqlite: 'TIME' },
  timestamp: { postgres: 'timestamp', mysql: 'datetime(6)', sqlite: 'TIMESTAMP' },
  // MySQL's own TIMESTAMP ends in 2038.
  instant: { postgres: 'timestamptz', mysql: 'datetime(6)', sqlite: 'TIMESTAMPTZ' },
  other: { postgres: 'text', mysql: 'longtext', sqlite: 'TEXT' },
};

/** Every PostgreSQL database has these. An enum or an extension's type may be the source's alone. */
const IN_EVERY_POSTGRES =
  /^(bool|smallint|integer|bigint|numeric|real|double|text|char|uuid|json|bytea|date|time|interval|inet|cidr|macaddr|bit|money|xml|point|ts(vector|range|tzrange)|(int[48]|num)range)(ean|acter|b|stamp|range)?(\(.*\))?( (precision|varying|with|without|year|month|day|hour|minute|second)\b.*)?(\[\])?$/;

/** The type that a new table gives the column. It holds every value that the source's can. */
export function typeIn(brand: Brand, source: Field, isKey: boolean): string {
  const { family, size, scale, type } = source;
  // A SQLite type can be any text, so only plain words are taken over.
  const isPortable = brand === 'postgres' ? IN_EVERY_POSTGRES.test(type) : /^[\w ]*(\([\d, ]+\))?[\w ]*$/.test(type);
  if (source.brand === brand && isPortable) return type;
  const spelled = ((): string => {
    switch (family) {
      case 'integer':
        if ((size ?? 8) > 8)
          return { postgres: 'numeric(20,0)', mysql: 'bigint unsigned', sqlite: 'DECIMAL TEXT(20,0)' }[brand];
        return (size ?? 8) > 4 ? 'bigint' : (size ?? 8) > 2 ? 'integer' : 'smallint';
      case 'float':
        return size === 4 && brand === 'postgres' ? 'real' : 'double precision';
      case 'decimal': {
        const fits =
          size !== undefined && scale !== undefined && scale >= 0 && scale <= Math.min(size, 30) && size <= 65;
        const digits = fits ? `(${size},${scale})` : '';
        if (brand === 'sqlite') return `DECIMAL${fits && size <= 15 ? '' : ' TEXT'}${digits}`;
        return brand === 'mysql' ? `decimal${digits || '(65,30)'}` : `numeric${digits}`;
      }
      case 'text':
        return size && size <= 255 ? `varchar(${size})` : NAMES.other[brand];
      default:
        return NAMES[family][brand];
    }
  })();
  // MySQL cannot index a value of any length.
  if (brand !== 'mysql' || !isKey) return spelled;
  return { longtext: 'varchar(255)', longblob: 'varbinary(255)' }[spelled] ?? spelled;
}
