import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { Link } from '../ui/link.tsx';
import { AddButtons } from './buttons.tsx';
import { NextFiring } from './next-firing.tsx';
import { ScheduleTable } from './schedule-table.tsx';

/** For the overview: those that are late, then those that fire soonest. */
export function ComingSchedules(): ReactNode {
  const items = useQuery(unattended.schedules({ order: 'next', limit: 5 })).data?.items;
  if (!items?.length) return null;
  const all = (
    <ButtonLink href="/schedules" variant="ghost" size="sm">
      All schedules
    </ButtonLink>
  );
  return (
    <Card title="Coming up" actions={all}>
      <ul className="divide-y">
        {items.map((schedule) => (
          <li key={schedule.id} className="relative flex items-center justify-between gap-3 px-4 py-2 hover:bg-sunken">
            <div className="min-w-0">
              <Link href={paths.schedule(schedule.job, schedule.id)} className="stretched font-medium wrap-anywhere">
                {schedule.job}
              </Link>
              <p className="truncate text-xs text-muted">{schedule.words}</p>
            </div>
            <NextFiring schedule={schedule} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** For a row of the list of jobs. All rows share one request. */
export function NextRun({ job }: { job: string }): ReactNode {
  const next = useQuery(unattended.schedules({ order: 'next', limit: 200 })).data?.items.find((it) => it.job === job);
  return next && <NextFiring schedule={next} />;
}

export function JobSchedules({ job, loads }: { job: string; loads: boolean }): ReactNode {
  const items = useQuery(unattended.schedules({ job, kind: ['cron', 'file', 'after'] })).data?.items;
  if (!loads && !items?.length) return null;
  return (
    <Card
      title="Schedules"
      hint={items?.length === 0 && 'None: it runs when it is launched'}
      actions={loads && <AddButtons job={job} size="sm" />}
      className="[&>header:last-child]:border-b-0"
    >
      {items && items.length > 0 && <ScheduleTable label="Schedules" schedules={items} />}
    </Card>
  );
}
