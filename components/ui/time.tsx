'use client';

import type { ReactNode } from 'react';
import { formatAgo, formatDuration, formatLocal, formatUtc } from '@/lib/format.ts';
import { useNow } from '@/lib/use-now.ts';
import { Tooltip } from './tooltip.tsx';

/** How long ago, or `children`. Pointing at it gives the local time with its zone, and UTC. */
export function Time({ at, children }: { at: string; children?: ReactNode }): ReactNode {
  const now = useNow(children ? false : 20_000);
  return (
    <Tooltip
      content={
        <div className="tabular-nums">
          <p>{formatLocal(at)}</p>
          <p className="text-muted">{formatUtc(at)}</p>
        </div>
      }
    >
      <time dateTime={at} className="relative whitespace-nowrap">
        {children ?? formatAgo(at, now)}
      </time>
    </Tooltip>
  );
}

/** Counts up while there is no end. */
export function Duration({ from, to }: { from: string | null; to: string | null }): ReactNode {
  const now = useNow(to ? false : 1000);
  if (!from) return '–';
  return (
    <span className="whitespace-nowrap tabular-nums">
      {formatDuration((to ? Date.parse(to) : now) - Date.parse(from))}
    </span>
  );
}
