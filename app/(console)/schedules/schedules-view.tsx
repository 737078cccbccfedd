'use client';

import { useQuery } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddButtons } from '@/components/schedules/buttons.tsx';
import { ScheduleTable } from '@/components/schedules/schedule-table.tsx';
import { Card } from '@/components/ui/card.tsx';
import { CodeBlock } from '@/components/ui/code.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import type { ScheduleQuery } from '@/engine/views/schedule.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { usePaging } from '@/lib/use-url-state.ts';

const IN_A_FILE = `schedule: {
  cron: '30 2 * * *',
  timeZone: 'Europe/Berlin',
},
triggers: [{ file: 'inbox/*.csv' }],`;

interface SectionProps {
  title: string;
  hint: string;
  kind: ScheduleQuery['kind'];
  /** Without it, a section that has nothing is left out. */
  empty?: ReactNode;
}

function Section({ title, hint, kind, empty }: SectionProps): ReactNode {
  const paging = usePaging(title.toLowerCase());
  const query = useQuery(unattended.schedules({ kind, after: paging.after, limit: 25 }));
  if (!empty && !query.data?.items.length && !paging.after) return null;
  return (
    <Card title={title} hint={hint}>
      <Loaded query={query}>
        {({ items, next }) => (
          <>
            {items.length > 0 ? <ScheduleTable label={title} schedules={items} /> : empty}
            <Pager paging={paging} next={next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function SchedulesView(): ReactNode {
  const empty = (
    <EmptyState
      icon={CalendarClock}
      title="Nothing is scheduled"
      action={<CodeBlock text={IN_A_FILE} label="the options" keepLines />}
    >
      Add a schedule here, or give a job these options in its file.
    </EmptyState>
  );
  return (
    <Page
      title="Schedules"
      description="What starts jobs when nobody is there. Each firing is recorded."
      actions={<AddButtons />}
    >
      <Section title="Schedules" hint="By the clock" kind={['cron']} empty={empty} />
      <Section title="Triggers" hint="By a file, or another job's end" kind={['file', 'after']} />
      <Section title="Backfills" hint="One instance for each date" kind={['backfill']} />
    </Page>
  );
}
