'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ParameterChips } from '@/components/runs/parameter-chips.tsx';
import { BackfillProgress } from '@/components/schedules/backfill-progress.tsx';
import { NextFiring, Upcoming } from '@/components/schedules/next-firing.tsx';
import { POLICIES } from '@/components/schedules/schedule-dialog.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Code } from '@/components/ui/code.tsx';
import { Fact } from '@/components/ui/facts.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Loaded, LoadingPage } from '@/components/ui/states.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Schedule } from '@/engine/views/schedule.ts';
import { plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { Actions } from './actions.tsx';
import { Firings } from './firings.tsx';

function Rules({ schedule: { name, rule, parameters, createdBy, createdAt } }: { schedule: Schedule }): ReactNode {
  return (
    <dl className="flex flex-col gap-2 p-4">
      {rule.kind === 'cron' ? (
        <>
          <Fact label="Name">{name}</Fact>
          <Fact label="Cron">
            <Code>{rule.cron}</Code> in {rule.timeZone}
          </Fact>
          <Fact label="Downtime">{POLICIES.missed[rule.missed]}</Fact>
          <Fact label="Overlap">If the last run is still going, {POLICIES.overlap[rule.overlap].toLowerCase()}</Fact>
        </>
      ) : (
        <Fact label="At once">{plural(rule.maxConcurrentRuns, 'run')}</Fact>
      )}
      {rule.kind === 'file' && (
        <Fact label="Whole">
          {rule.marker
            ? `Once its ${rule.marker} file is there`
            : `Once it has not changed for ${rule.settleSeconds} s`}
        </Fact>
      )}
      {'exclude' in rule && rule.exclude.length > 0 && <Fact label="Excluded">{rule.exclude.join(', ')}</Fact>}
      {Object.keys(parameters).length > 0 && (
        <Fact label="Parameters">
          <div className="flex flex-wrap gap-1.5">
            <ParameterChips values={parameters} />
          </div>
        </Fact>
      )}
      <Fact label="Made">
        {createdBy === null ? (
          "In the job's file"
        ) : (
          <>
            By {createdBy}, <Time at={createdAt} />
          </>
        )}
      </Fact>
    </dl>
  );
}

export function ScheduleView({ job, id }: { job: string; id: number }): ReactNode {
  const trail = [
    { label: 'Schedules', href: '/schedules' },
    { label: job, href: paths.job(job) },
  ];
  return (
    <Loaded query={useQuery(unattended.schedule(job, id))} placeholder={<LoadingPage />}>
      {(schedule) => (
        <Page
          title={schedule.words}
          trail={trail}
          badge={
            (schedule.paused || !schedule.progress) && (
              <span className="text-muted">
                {schedule.nextAt && !schedule.paused && 'Next: '}
                <NextFiring schedule={schedule} />
              </span>
            )
          }
          actions={<Actions schedule={schedule} />}
        >
          <div className="grid gap-4 lg:auto-cols-fr lg:grid-flow-col">
            <Card title="Rules">
              <Rules schedule={schedule} />
            </Card>
            {schedule.rule.kind === 'cron' && (
              <Card title="Next firings" hint={schedule.paused && 'Once it is resumed'}>
                <div className="p-4">
                  <Upcoming firings={schedule.upcoming} timeZone={schedule.rule.timeZone} />
                </div>
              </Card>
            )}
            {schedule.progress && (
              <Card title="Progress" hint={plural(schedule.progress.dates, 'date')}>
                <div className="p-4">
                  <BackfillProgress schedule={schedule} />
                </div>
              </Card>
            )}
          </div>
          <Firings schedule={schedule} />
        </Page>
      )}
    </Loaded>
  );
}
