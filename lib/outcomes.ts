import type { Overview } from '@/engine/views/overview.ts';
import { formatClock, formatDay } from './format.ts';

export interface OutcomeBucket {
  label: string;
  completed: number;
  failed: number;
  stopped: number;
}

const HOUR_MS = 3_600_000;

function starts(unit: 'hour' | 'day', now: number): number[] {
  if (unit === 'hour') return Array.from({ length: 24 }, (_, index) => now - (now % HOUR_MS) - (23 - index) * HOUR_MS);
  const today = new Date(now);
  return Array.from({ length: 14 }, (_, index) =>
    new Date(today.getFullYear(), today.getMonth(), today.getDate() - 13 + index).getTime(),
  );
}

/** The last 24 hours, or the last 14 local days, with the empty ones filled in. */
export function bucketOutcomes(outcomes: Overview['outcomes'], unit: 'hour' | 'day', now: number): OutcomeBucket[] {
  const buckets = starts(unit, now).map((start) => ({
    start,
    label: unit === 'hour' ? formatClock(start).slice(0, 5) : formatDay(start),
    completed: 0,
    failed: 0,
    stopped: 0,
  }));
  for (const { hour, completed, failed, stopped } of outcomes) {
    const bucket = buckets.findLast(({ start }) => start <= Date.parse(hour));
    if (!bucket) continue;
    bucket.completed += completed;
    bucket.failed += failed;
    bucket.stopped += stopped;
  }
  return buckets;
}
