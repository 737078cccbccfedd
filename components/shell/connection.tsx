'use client';

import { useQuery } from '@tanstack/react-query';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';
import { formatClock } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { source } from '@/lib/source.ts';

// Every page polls the overview for the sidebar's counts, so that query's health is the connection's.

export function ConnectionLight(): ReactNode {
  const { isError } = useQuery(queries.overview());
  return (
    <span className="flex items-center gap-2 text-xs text-muted">
      <span className={cn('size-1.5 rounded-full', isError ? 'bg-warn-solid' : 'bg-good-solid')} />
      {isError ? 'Offline' : 'Live'}
    </span>
  );
}

export function ConnectionBanner(): ReactNode {
  const { isError, dataUpdatedAt } = useQuery(queries.overview());
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-3 top-1.5 z-30 flex justify-center max-lg:inset-x-11 lg:top-3 lg:left-56"
    >
      {isError && (
        <p className="flex items-center gap-2 rounded-lg border border-warn-solid/45 bg-warn-tint px-3 py-2 shadow-float">
          <WifiOff className="text-warn" />
          <span>
            <strong className="font-medium">{source ? `${source} cannot be read.` : 'The connection is lost.'}</strong>{' '}
            {dataUpdatedAt > 0 && `This page is as of ${formatClock(dataUpdatedAt)}. `}Trying again…
          </span>
        </p>
      )}
    </div>
  );
}
