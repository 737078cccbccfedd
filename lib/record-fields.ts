/** A record's fields by name, or undefined if it is text, a list or a single value. */
export function fieldsOf(record: unknown): Record<string, unknown> | undefined {
  return typeof record === 'object' && record !== null && !Array.isArray(record)
    ? (record as Record<string, unknown>)
    : undefined;
}

/** Reads back what was typed over `original`: text stays text, and anything else was shown as JSON. */
export function parseLike(original: unknown, typed: string, name: string): unknown {
  if (typeof original === 'string') return typed;
  try {
    return JSON.parse(typed);
  } catch {
    throw new Error(
      `${name} is not valid JSON. Write a number, true, false or null as it is, and text in double quotes.`,
    );
  }
}
