import type { Sample } from '@/engine/views/execution.ts';
import { joined } from '@/engine/views/samples.ts';

/** Chunks that travel together commit within a millisecond, and a rate over so short a time is only a spike. */
const SHORTEST_MS = 50;

export type Point = Sample & { rate: number };

/** A step's rate over time. Each point's holds since the point before. */
export function throughputOf(samples: Sample[]): Point[] {
  const endMs = samples.at(-1)?.atMs ?? 0;
  const points: Point[] = [];
  let from = 0;
  for (const [index, { atMs }] of samples.entries()) {
    const spanMs = atMs - (points.at(-1)?.atMs ?? 0);
    if (index < samples.length - 1 && Math.min(spanMs, endMs - atMs) < SHORTEST_MS) continue;
    const sample = samples.slice(from, index + 1).reduce(joined);
    points.push({ ...sample, rate: (sample.records * 1000) / Math.max(1, spanMs) });
    from = index + 1;
  }
  return points;
}
