import { Activity, CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { RunProgress } from '@/components/runs/progress.tsx';
import { STATUSES } from '@/components/runs/status.tsx';
import { Callout } from '@/components/ui/callout.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Link } from '@/components/ui/link.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import { paths } from '@/lib/paths.ts';
import { focalStep, isRunning } from '@/lib/runs.ts';
import { FailureBanner } from './failure-banner.tsx';
import { SkipsBanner } from './skips-banner.tsx';
import { WhereItStands } from './where-it-stands.tsx';

function StoppedBanner({ execution }: { execution: ExecutionDetail }): ReactNode {
  const step = focalStep(execution);
  return (
    <section aria-label="Stopped" className="overflow-clip rounded-lg border border-warn-solid/45">
      <h2 className="flex items-center gap-2.5 bg-warn-tint px-4 py-3 text-base font-semibold">
        <CirclePause className="size-5 text-warn" />{' '}
        {step?.status === 'STOPPED' ? `Stopped in step ${step.name}` : 'Stopped between steps'}
      </h2>
      <WhereItStands execution={execution} />
    </section>
  );
}

/** What the operator must know before anything else. */
export function Banners({ execution }: { execution: ExecutionDetail }): ReactNode {
  const { status, failure, latest, attempts, notices, unusual } = execution;
  const newest = attempts.at(-1);
  return (
    <>
      {isRunning(execution) && (
        <Card className="px-4 py-3">
          <RunProgress execution={execution} />
        </Card>
      )}
      {!latest && newest && (
        <Callout tone={newest.status === 'COMPLETED' ? 'good' : 'neutral'}>
          This is an earlier attempt. The newest is{' '}
          <Link href={paths.execution(newest.id)} className="link">
            #{newest.id}
          </Link>
          : {STATUSES[newest.status].word.toLowerCase()}.
        </Callout>
      )}
      {failure && <FailureBanner execution={execution} failure={failure} />}
      {status === 'STOPPED' && latest && <StoppedBanner execution={execution} />}
      {latest && !isRunning(execution) && <SkipsBanner execution={execution} />}
      {unusual.length > 0 && (
        <Callout tone="warn" icon={Activity} title="Far from the usual">
          {unusual.join(' ')}
        </Callout>
      )}
      {notices.map((notice) => (
        <Callout key={notice}>{notice}</Callout>
      ))}
    </>
  );
}
