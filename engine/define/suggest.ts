import { closest, distance } from 'fastest-levenshtein';

/** A sentence to follow "X is unknown.", naming the near miss or else the choices. */
export function suggest(unknown: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.';
  const nearest = closest(unknown, known);
  if (distance(unknown.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, unknown.length / 3)) {
    return `Did you mean "${nearest}"?`;
  }
  return `Choose from: ${known.slice(0, 20).join(', ')}${known.length > 20 ? ', …' : '.'}`;
}
