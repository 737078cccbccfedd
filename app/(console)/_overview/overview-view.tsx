'use client';

import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExecutionTable } from '@/components/runs/execution-table.tsx';
import { StopAllButton } from '@/components/runs/stop-buttons.tsx';
import { ComingSchedules } from '@/components/schedules/cards.tsx';
import { SourceCard } from '@/components/sources/source-card.tsx';
import { ButtonLink } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Loaded, LoadingPage } from '@/components/ui/states.tsx';
import type { Overview } from '@/engine/views/overview.ts';
import { formatCount, plural } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { sum } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';
import { BrokenJobs, Failures } from './failures.tsx';
import { FirstRun } from './first-run.tsx';
import { Outcomes } from './outcomes.tsx';
import { Running, Stopped } from './unfinished.tsx';

const COLUMN = 'contents min-w-0 flex-col gap-4 max-xl:*:first:-order-1 xl:flex';

function headline({ failures, running, waitingCount, brokenJobs }: Overview): string {
  const failed = sum(failures, (group) => group.count);
  const sentences = [
    failed > 0 && `${plural(failed, 'failed run')} to mend.`,
    brokenJobs.length > 0 && `${plural(brokenJobs.length, 'job file')} will not load.`,
    running.length > 0 ? `${formatCount(running.length)} running.` : 'Nothing is running.',
    waitingCount > 0 && `${formatCount(waitingCount)} waiting.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function OverviewView(): ReactNode {
  const query = useQuery(queries.overview());
  const recent = useQuery(queries.executions({ limit: 8 }));
  return (
    <Loaded query={query} placeholder={<LoadingPage />}>
      {(overview) =>
        recent.data?.items.length === 0 ? (
          <Page title="Overview" description="Nothing has run yet.">
            <BrokenJobs jobs={overview.brokenJobs} />
            <FirstRun />
            {source && <SourceCard name={source} />}
          </Page>
        ) : (
          <Page title="Overview" description={headline(overview)} actions={<StopAllButton />}>
            {/* In one column, what runs comes straight after the failures. */}
            <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_24rem]">
              <div className={COLUMN}>
                <Card
                  title="Failures to mend"
                  hint={source ? 'Of the last 14 days, grouped by cause' : 'Grouped by cause'}
                >
                  {overview.failures.length > 0 ? (
                    <Failures groups={overview.failures} />
                  ) : (
                    <EmptyState icon={CircleCheck} tone="good" title="Nothing to mend">
                      A run that fails stays here until it is restarted or abandoned.
                    </EmptyState>
                  )}
                </Card>
                <BrokenJobs jobs={overview.brokenJobs} />
                <Stopped executions={overview.stopped} />
                {!source && <ComingSchedules />}
              </div>
              <div className={COLUMN}>
                <Running executions={overview.running} waitingCount={overview.waitingCount} />
                <Outcomes outcomes={overview.outcomes} />
              </div>
            </div>
            <Card
              title="Latest executions"
              actions={
                <ButtonLink href="/executions" variant="ghost" size="sm">
                  See all
                </ButtonLink>
              }
            >
              <Loaded query={recent}>{({ items }) => <ExecutionTable executions={items} />}</Loaded>
            </Card>
            {source && <SourceCard name={source} />}
          </Page>
        )
      }
    </Loaded>
  );
}
