/** The shortest decimal that stands for the same four-byte float, which is what was written. */
export function shortestFloat(value: number): number {
  const candidates = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return candidates.find((candidate) => Math.fround(candidate) === value) ?? value;
}
