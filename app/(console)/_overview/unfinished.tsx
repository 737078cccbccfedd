import type { ReactNode } from 'react';
import { Identity } from '@/components/runs/parameter-chips.tsx';
import { RunProgress } from '@/components/runs/progress.tsx';
import { RestartButton } from '@/components/runs/restart-button.tsx';
import { StatusIcon } from '@/components/runs/status.tsx';
import { StopButton } from '@/components/runs/stop-buttons.tsx';
import { ButtonLink } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Execution } from '@/engine/views/execution.ts';
import { formatCount, formatShare } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { focalStep } from '@/lib/runs.ts';

function Run({
  execution,
  action,
  children,
}: {
  execution: Execution;
  action: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="relative flex gap-3 px-4 py-3 hover:bg-sunken">
      <StatusIcon status={execution.status} className="mt-1.5" />
      <div className="min-w-0 flex-1">
        <div className="mb-1 flex items-start gap-3">
          <div className="flex min-h-7 min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">
            <Link href={paths.execution(execution.id)} className="stretched font-semibold wrap-anywhere">
              {execution.job} <span className="font-normal text-muted">#{execution.id}</span>
            </Link>
            <Identity execution={execution} />
          </div>
          {action}
        </div>
        {children}
      </div>
    </li>
  );
}

export function Running({ executions, waitingCount }: { executions: Execution[]; waitingCount: number }): ReactNode {
  return (
    <Card
      title="Running"
      actions={
        waitingCount > 0 && (
          <ButtonLink href="/workers" variant="ghost" size="sm">
            See {formatCount(waitingCount)} waiting
          </ButtonLink>
        )
      }
    >
      {executions.length === 0 ? (
        <p className="p-4 text-muted">
          Nothing is running.{' '}
          <Link href="/jobs" className="link">
            Launch a job
          </Link>{' '}
          to see its rate and time left here.
        </p>
      ) : (
        <ul className="divide-y">
          {executions.map((execution) => (
            <Run key={execution.id} execution={execution} action={<StopButton execution={execution} size="sm" />}>
              <RunProgress execution={execution} />
            </Run>
          ))}
        </ul>
      )}
    </Card>
  );
}

export function Stopped({ executions }: { executions: Execution[] }): ReactNode {
  if (executions.length === 0) return null;
  return (
    <Card title="Stopped" hint="Waiting for a restart">
      <ul className="divide-y">
        {executions.map((execution) => {
          const step = focalStep(execution);
          return (
            <Run key={execution.id} execution={execution} action={<RestartButton execution={execution} size="sm" />}>
              <p className="text-xs text-muted">
                Stopped
                {step?.status === 'STOPPED' &&
                  ` in ${step.name}${step.progress === null ? '' : ` at ${formatShare(step.progress)}`}`}
                {' · '}
                <Time at={execution.endedAt ?? execution.createdAt} />
              </p>
            </Run>
          );
        })}
      </ul>
    </Card>
  );
}
