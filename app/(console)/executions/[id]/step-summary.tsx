import type { ReactNode } from 'react';
import { ThroughputChart } from '@/components/charts/lazy.tsx';
import { ErrorChain } from '@/components/runs/error-chain.tsx';
import { Callout } from '@/components/ui/callout.tsx';
import { Stat } from '@/components/ui/facts.tsx';
import { Link } from '@/components/ui/link.tsx';
import { SplitBar, Swatch } from '@/components/ui/meter.tsx';
import { Duration } from '@/components/ui/time.tsx';
import type { ExecutionDetail, StepDetail } from '@/engine/views/execution.ts';
import { NOT_RECORDED } from '@/engine/views/source-names.ts';
import { formatCount, formatDuration, formatRate, formatShare, plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { failureHeadline, isRunning, sum } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';

function Throughput({ step }: { step: StepDetail }): ReactNode {
  const { samples, usual } = step;
  const usualRate = usual?.recordsPerSecond ?? null;
  const skips = sum(samples, (sample) => sample.skips);
  const retries = sum(samples, (sample) => sample.retries);
  const absent = source ? NOT_RECORDED.samples : 'The chart begins with the first commit.';
  return (
    <figure>
      <figcaption className="mb-1 flex flex-wrap items-center gap-x-4 text-xs text-muted *:flex *:items-center *:gap-1.5">
        <span className="mr-auto text-sm font-medium text-ink">Records a second</span>
        {skips > 0 && (
          <span>
            <Swatch colour="rounded-full bg-warn-solid" /> {plural(skips, 'skip')}
          </span>
        )}
        {retries > 0 && (
          <span>
            <Swatch colour="rounded-full bg-bad-solid" /> {formatCount(retries)} retried
          </span>
        )}
        {usualRate !== null && samples.length > 0 && (
          <span>
            <span className="w-4 border-t border-dashed border-muted" /> Usual
          </span>
        )}
      </figcaption>
      <div className={samples.length > 0 || isRunning(step) ? 'h-52' : 'h-20'}>
        {samples.length > 0 ? (
          <ThroughputChart samples={samples} usualRate={usualRate} />
        ) : (
          <p className="grid h-full place-items-center rounded-md bg-sunken px-6 text-center text-muted">{absent}</p>
        )}
      </div>
    </figure>
  );
}

function TimeSpent({ time, partitionCount }: StepDetail): ReactNode {
  const parts = [
    { label: 'Read', value: time.readMs, colour: 'bg-accent/35' },
    { label: 'Process', value: time.processMs, colour: 'bg-accent/65' },
    { label: 'Write', value: time.writeMs, colour: 'bg-accent' },
  ];
  return (
    <div>
      <h3 className="mb-2 font-medium">
        Where the time goes{' '}
        {partitionCount > 0 && <span className="ml-1 text-xs font-normal text-muted">Summed over the partitions</span>}
      </h3>
      <SplitBar parts={parts.map((part) => ({ ...part, text: formatDuration(part.value) }))} />
    </div>
  );
}

export function StepSummary({ execution, step }: { execution: ExecutionDetail; step: StepDetail }): ReactNode {
  const { usual, recordsPerSecond, progress, secondsLeft, lagSeconds, failure, childExecutionId } = step;
  const chunked = step.kind === 'chunk';
  return (
    <div className="flex flex-col gap-5 p-4">
      <dl className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        {chunked && (
          <>
            <Stat
              label="Rate"
              hint={usual?.recordsPerSecond ? `Usually ${formatRate(usual.recordsPerSecond)}` : undefined}
            >
              {recordsPerSecond === null ? '–' : formatRate(recordsPerSecond)}
            </Stat>
            {source ? null : lagSeconds === null ? (
              <Stat
                label="Done"
                hint={secondsLeft !== null && isRunning(step) && `${formatDuration(secondsLeft * 1000)} left`}
              >
                {progress === null ? '–' : formatShare(progress)}
              </Stat>
            ) : (
              <Stat label="Behind the source" hint="At the last commit">
                {lagSeconds === 0 ? 'Caught up' : formatDuration(lagSeconds * 1000)}
              </Stat>
            )}
          </>
        )}
        <Stat label="Duration" hint={usual && `Usually ${formatDuration(usual.durationMs)}`}>
          <Duration from={step.startedAt} to={step.endedAt} />
        </Stat>
        {chunked ? (
          <Stat label="Commits" hint={step.rollbackCount > 0 && plural(step.rollbackCount, 'rollback')}>
            {formatCount(step.commitCount)}
          </Stat>
        ) : (
          <Stat label="Exit code">{isRunning(step) ? '–' : step.exitCode}</Stat>
        )}
        {childExecutionId && (
          <Stat label="Launched">
            <Link href={paths.execution(childExecutionId)} className="link">
              #{childExecutionId}
            </Link>
          </Stat>
        )}
      </dl>
      {failure && failure.message !== execution.failure?.message && (
        <Callout tone="bad" title={failureHeadline(failure)}>
          {failure.errors.length > 0 ? <ErrorChain errors={failure.errors} /> : failure.message}
        </Callout>
      )}
      {chunked && (isRunning(step) || source || step.samples.length > 1) && <Throughput step={step} />}
      {chunked &&
        step.commitCount > 0 &&
        (source ? <p className="text-xs text-muted">{NOT_RECORDED.time}</p> : <TimeSpent {...step} />)}
    </div>
  );
}
