import type { ReactNode } from 'react';
import type { RunMark } from '@/engine/views/job.ts';
import { cn } from '@/lib/cn.ts';
import { formatCount, formatDuration, formatLocal } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { Link } from '../ui/link.tsx';
import { Tooltip } from '../ui/tooltip.tsx';
import { STATUSES, toneOf } from './status.tsx';

const SLOTS = 20;

export function longestOf(runs: RunMark[]): number {
  return Math.max(1, ...runs.map((run) => run.durationMs ?? 0));
}

/** One run as a bar whose height is its duration. */
export function RunBar({
  run,
  longestMs,
  className,
}: {
  run: RunMark;
  longestMs: number;
  className?: string;
}): ReactNode {
  const name = `#${run.id} ${STATUSES[run.status].word}`;
  const summary = (
    <>
      <p className="font-medium">
        {name}
        {run.durationMs !== null && ` in ${formatDuration(run.durationMs)}`}
      </p>
      <p className="text-muted">{formatLocal(run.createdAt)}</p>
      <p className="text-muted">
        {formatCount(run.readCount)} read, {formatCount(run.writeCount)} written, {formatCount(run.skipCount)} skipped
      </p>
    </>
  );
  return (
    <Tooltip content={summary}>
      <Link
        href={paths.execution(run.id)}
        aria-label={name}
        tabIndex={-1}
        className={cn('relative flex items-end hover:opacity-70', className)}
      >
        <span
          className={cn('min-h-1.5 w-full rounded-xs', toneOf(run.status).solid)}
          style={{ height: `${((run.durationMs ?? longestMs) / longestMs) * 100}%` }}
        />
      </Link>
    </Tooltip>
  );
}

/** A job's recent runs, with the newest on the right. */
export function RunBars({ runs }: { runs: RunMark[] }): ReactNode {
  return (
    <div className="flex h-7 w-fit flex-row-reverse items-end">
      {Array.from({ length: SLOTS }, (_, slot) => runs[slot] ?? slot).map((run) =>
        typeof run === 'number' ? (
          <span key={`free ${run}`} className="mx-px h-1.5 w-1.5 rounded-xs bg-hover" />
        ) : (
          <RunBar key={run.id} run={run} longestMs={longestOf(runs)} className="h-full w-2 px-px" />
        ),
      )}
    </div>
  );
}
