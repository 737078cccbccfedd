import { DevalueError, parse, stringify } from 'devalue';
import { FatalError } from './errors.ts';

// Otherwise a Buffer would come back as a bare Uint8Array, whose `toString` gives something else.
const REDUCERS = { Buffer: (value: unknown) => Buffer.isBuffer(value) && [value.toString('base64')] };
const REVIVERS = { Buffer: ([text]: [string]) => Buffer.from(text, 'base64') };

/**
 * Text for a value that must come back as it was, with its bigints, dates, maps and sets. This is a stored format,
 * though devalue does not promise to keep it. So the build takes in its own copy, and test/formats holds that to it.
 */
export function save(value: unknown, name = 'the value'): string {
  try {
    return stringify(value, REDUCERS);
  } catch (error) {
    if (!(error instanceof DevalueError)) throw error;
    throw new FatalError(`Cannot save ${name}${error.path}: ${error.message}. Keep only plain data there.`, {
      cause: error,
    });
  }
}

export function load<T = unknown>(text: string): T {
  return parse(text, REVIVERS) as T;
}

/** The nearest JSON, for a page or a reply. */
export function toJson(value: unknown): unknown {
  if (value === undefined) return null;
  const text = JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part === 'bigint') return part.toString();
    if (part instanceof Set || part instanceof Map) return [...part];
    return part;
  });
  return text === undefined ? null : JSON.parse(text);
}
