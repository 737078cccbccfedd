import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Identity } from '@/components/runs/parameter-chips.tsx';
import { RestartButton } from '@/components/runs/restart-button.tsx';
import { StartOverButton } from '@/components/runs/start-over-button.tsx';
import { StatusIcon } from '@/components/runs/status.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Message } from '@/components/ui/code.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Overview } from '@/engine/views/overview.ts';
import { formatCount, plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { causeOf, failureHeadline, needsStartOver } from '@/lib/runs.ts';
import { changeUrl, useUrlValue } from '@/lib/use-url-state.ts';

const FIRST_SHOWN = 5;

function FailureGroup({ job, count, newest }: Overview['failures'][number]): ReactNode {
  const { id, failure, endedAt } = newest;
  const MainAction = needsStartOver(newest) ? StartOverButton : RestartButton;
  return (
    <li className="relative flex gap-3 px-4 py-3.5 hover:bg-sunken">
      <StatusIcon status="FAILED" className="mt-1.5" />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <div className="flex items-start gap-3">
          <div className="flex min-h-7 min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">
            <Link href={paths.execution(id)} className="stretched font-semibold wrap-anywhere">
              {job} <span className="font-normal text-muted">#{id}</span>
            </Link>
            <Identity execution={newest} />
          </div>
          <MainAction execution={newest} size="sm" />
        </div>
        {failure && (
          <p className="line-clamp-3 font-medium wrap-anywhere text-bad">
            <Message text={causeOf(failure)} />
          </p>
        )}
        {failure?.record?.content && (
          <code className="truncate rounded border bg-sunken px-2 py-1 text-xs text-soft">
            {failure.record.content}
          </code>
        )}
        <p className="mt-0.5 text-xs wrap-anywhere text-muted">
          {failure && `${failureHeadline(failure)} · `}
          {endedAt && <Time at={endedAt} />}
          {count > 1 && (
            <>
              {' · '}
              <Link href={paths.executions({ sameCauseAs: id })} className="link relative">
                {formatCount(count - 1)} more with this cause
              </Link>
            </>
          )}
        </p>
      </div>
    </li>
  );
}

export function Failures({ groups }: { groups: Overview['failures'] }): ReactNode {
  const shown = useUrlValue('causes') === 'all' ? groups : groups.slice(0, FIRST_SHOWN);
  return (
    <ul className="divide-y">
      {shown.map((group) => (
        <FailureGroup key={group.newest.id} {...group} />
      ))}
      {shown.length < groups.length && (
        <li className="p-2 text-center">
          <Button variant="ghost" size="sm" onClick={() => changeUrl({ causes: 'all' })}>
            Show {plural(groups.length - shown.length, 'older cause')}
          </Button>
        </li>
      )}
    </ul>
  );
}

export function BrokenJobs({ jobs }: { jobs: Overview['brokenJobs'] }): ReactNode {
  if (jobs.length === 0) return null;
  return (
    <Card title="Job files that do not load">
      <ul className="divide-y">
        {jobs.map(({ name, problem }) => (
          <li key={name} className="relative flex gap-3 px-4 py-3 wrap-anywhere hover:bg-sunken">
            <FileX className="mt-0.5 text-bad" />
            <div className="min-w-0">
              <Link href={paths.job(name)} className="stretched font-semibold">
                {name}
              </Link>
              <p className="line-clamp-2 text-soft">{problem}</p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
