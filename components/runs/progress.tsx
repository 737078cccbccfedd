import type { ReactNode } from 'react';
import type { Execution } from '@/engine/views/execution.ts';
import { formatDuration, formatRate, formatShare, plural } from '@/lib/format.ts';
import { isRunning } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';
import { useNow } from '@/lib/use-now.ts';
import { ProgressBar } from '../ui/meter.tsx';

/** What a running execution does, or what it waits for. */
function activity({ status, steps }: Execution): string {
  const obstacle = steps.find((step) => step.waitsFor)?.waitsFor;
  if (obstacle && status !== 'STOPPING') return obstacle;
  const names = steps
    .filter(isRunning)
    .map((step) => step.name)
    .join(', ');
  if (source && status === 'STARTING') return 'Waiting for its JVM to begin';
  if (status === 'STARTING') return 'Waiting for a runner to load the job';
  if (status === 'STOPPING')
    return names ? `Waiting for ${names} to reach its next commit` : 'Waiting for the runner to end';
  return names ? `Running ${names}` : 'Between steps';
}

export function RunProgress({ execution }: { execution: Execution }): ReactNode {
  const step = execution.steps.findLast(isRunning);
  const { progress = null, recordsPerSecond = null, secondsLeft = null, readCount = 0 } = step ?? {};
  const now = useNow(execution.lastSignOfLife ? 1000 : false);
  if (execution.waitsFor && execution.status !== 'STOPPING')
    return <p className="wrap-anywhere text-soft">{execution.waitsFor}</p>;
  const figures = [
    readCount > 0 && `${plural(readCount, 'record')} read`,
    recordsPerSecond !== null && formatRate(recordsPerSecond),
    secondsLeft !== null && `${formatDuration(Math.max(1, Math.round(secondsLeft)) * 1000).replace('.0', '')} left`,
    execution.lastSignOfLife &&
      `last sign of life ${formatDuration(Math.max(0, now - Date.parse(execution.lastSignOfLife)))} ago`,
  ];
  return (
    <div className="flex flex-col gap-1.5">
      <p className="flex justify-between gap-3">
        <span className="wrap-anywhere text-soft">{activity(execution)}</span>
        {progress !== null && <span className="font-medium tabular-nums">{formatShare(progress)}</span>}
      </p>
      <ProgressBar share={progress} label={`Progress of execution ${execution.id}`} />
      <p className="min-h-4 text-xs text-muted tabular-nums">{figures.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
