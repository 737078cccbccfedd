'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Identity } from '@/components/runs/parameter-chips.tsx';
import { StatusBadge } from '@/components/runs/status.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Loaded, LoadingPage } from '@/components/ui/states.tsx';
import { Duration, Time } from '@/components/ui/time.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { focalStep } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';
import { useUrlValue } from '@/lib/use-url-state.ts';
import { Actions } from './actions.tsx';
import { Attempts } from './attempts.tsx';
import { Banners } from './banners.tsx';
import { Details } from './details.tsx';
import { Note } from './note.tsx';
import { Reconciliation } from './reconciliation.tsx';
import { StepPanel } from './step-panel.tsx';
import { Steps } from './steps.tsx';

function Byline({ execution }: { execution: ExecutionDetail }): ReactNode {
  const { attempt, attempts, createdAt, startedAt, endedAt } = execution;
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <Identity execution={execution} />
      <span>
        {attempts.length > 1 && `Attempt ${attempt} of ${attempts.at(-1)?.attempt} · `}
        {startedAt ? 'Started' : 'Launched'} <Time at={createdAt} />
        {startedAt && (
          <>
            {' '}
            · {endedAt ? 'took' : 'running for'} <Duration from={startedAt} to={endedAt} />
          </>
        )}
      </span>
    </div>
  );
}

export function ExecutionView({ id }: { id: number }): ReactNode {
  const chosenStep = Number(useUrlValue('step'));
  return (
    <Loaded query={useQuery(queries.execution(id))} placeholder={<LoadingPage />}>
      {(execution) => {
        const stepId = chosenStep || focalStep(execution)?.id;
        return (
          <Page
            title={
              <>
                {execution.job} <span className="font-normal text-muted">#{id}</span>
              </>
            }
            badge={<StatusBadge status={execution.status} waitsFor={execution.waitsFor} />}
            description={<Byline execution={execution} />}
            trail={[
              { label: 'Executions', href: '/executions' },
              { label: execution.job, href: paths.job(execution.job) },
            ]}
            actions={<Actions execution={execution} />}
          >
            <Banners execution={execution} />
            <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_20rem]">
              <div className="flex min-w-0 flex-col gap-4">
                <Steps execution={execution} selected={stepId} />
                <StepPanel execution={execution} stepId={stepId} />
              </div>
              <div className="grid min-w-0 items-start gap-4 md:max-xl:grid-cols-2">
                <Reconciliation execution={execution} />
                <Attempts execution={execution} />
                <Details execution={execution} />
                {!source && <Note execution={execution} />}
              </div>
            </div>
          </Page>
        );
      }}
    </Loaded>
  );
}
