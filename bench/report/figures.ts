import type { Measurement } from '../harness/measure.ts';
import type { Result } from '../harness/workload.ts';

export type Figure = keyof Measurement;

export interface Spread {
  median: number;
  min: number;
  max: number;
}

export function spreadOf({ runs }: Result, side: string, figure: Figure = 'jobMs'): Spread | undefined {
  const values = (runs[side] ?? []).flatMap((run) => run[figure] ?? []).sort((a, b) => a - b);
  if (values.length === 0) return undefined;
  const at = (index: number): number => values[index] as number;
  const middle = (values.length - 1) / 2;
  return { median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2, min: at(0), max: at(values.length - 1) };
}

/** How many times as fast one side is as another, by their medians. */
export function speedUp(result: Result, side: string, other: string, figure: Figure = 'jobMs'): string {
  const [own, theirs] = [spreadOf(result, side, figure), spreadOf(result, other, figure)];
  return own && theirs ? `${ratio(theirs.median / own.median)}x` : '';
}

/** How many times as long one side takes as another, rounded up. */
export function slowDown(result: Result, side: string, other: string): string {
  const [own, theirs] = [spreadOf(result, side), spreadOf(result, other)];
  return own && theirs ? `${(Math.ceil((100 * own.median) / theirs.median) / 100).toFixed(2)}x` : '';
}

/** A gain is rounded down. */
const ratio = (value: number): string =>
  String(value < 1 ? value.toPrecision(2) : (Math.floor(value * 10) / 10).toFixed(1));

export const whole = (value: number | undefined): string =>
  value === undefined ? '' : Math.round(value).toLocaleString('en');
export const seconds = (ms: number): string => (ms / 1000).toFixed(ms < 10_000 ? 2 : 1);

/** The median, and the range where there is more than one run. */
export function withRange(spread: Spread | undefined, show = seconds): string {
  if (!spread) return '';
  return spread.min === spread.max
    ? show(spread.median)
    : `${show(spread.median)} (${show(spread.min)}–${show(spread.max)})`;
}
