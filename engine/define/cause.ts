import { withoutPlace } from '../views/place.ts';

const MASKS: [RegExp, string][] = [
  // A quoted name of a column or a constraint tells causes apart; any other quotation is a value.
  [/(\b(?:column|constraint|relation|table|field|index|step|parameter) )?("(?:[^"\\]|\\.)*"|\B'[^']*'\B)/gi, ''],
  [/=\(.*?\)(?= |\.|$)|contains \(.*\)/g, '(…)'],
  [/\b[a-z][a-z\d+]*:\/\/\S+/gi, '<url>'],
  [/(?<![\w<])(?:[A-Z]:)?(?:[\\/][\w.@~-]+){2,}/g, '<path>'],
  [/[\w.+-]+@[\w.-]+/g, '<address>'],
  [/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>'],
  [/(?<!\w)-?\d[\w.,:+-]*\w|\b\d\b|\b[a-z]+\d{2,}\w*/gi, '#'],
];

/** A message without its values, ids, times and paths, so that failures with one cause read the same. */
export function maskCause(message: string, source?: string): string {
  let cause = withoutPlace(message, source).slice(0, 1000);
  for (const [pattern, mask] of MASKS) {
    cause = cause.replace(pattern, (match, name: unknown) => mask || (name ? match : '"…"'));
  }
  return cause.slice(0, 200);
}
