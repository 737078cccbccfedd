'use client';

import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { FlowGraph } from '@/components/flow/flow-graph.tsx';
import { JobSchedules } from '@/components/schedules/cards.tsx';
import { ButtonLink } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Loaded, LoadingPage } from '@/components/ui/states.tsx';
import type { JobDescription } from '@/engine/views/job.ts';
import { plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { workingSteps } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';
import { JobProblem, JobStateBadge, LaunchButton } from '../job-state.tsx';
import { Instances } from './instances.tsx';
import { RunGrid } from './run-grid.tsx';
import { StepStatistics, Trends } from './statistics.tsx';

function traits({ graph, restartable, autoRestarts }: JobDescription): string {
  const all = [
    plural(workingSteps(graph).length, 'step'),
    !restartable && 'cannot be restarted',
    autoRestarts > 0 && `restarts by itself up to ${plural(autoRestarts, 'time')}`,
    graph.undo && `Start over runs ${graph.undo} first`,
  ];
  return all.filter(Boolean).join(' · ');
}

export function JobView({ name }: { name: string }): ReactNode {
  const query = useQuery(queries.job(name));
  const history = useQuery(queries.jobHistory(name));
  return (
    <Loaded query={query} placeholder={<LoadingPage />}>
      {(job) => (
        <Page
          title={name}
          badge={<JobStateBadge job={job} />}
          description={job.definition?.description}
          trail={[{ label: 'Jobs', href: '/jobs' }]}
          actions={
            <>
              <ButtonLink href={paths.executions({ job: name })}>
                <History /> Executions
              </ButtonLink>
              <LaunchButton job={job} variant="primary" />
            </>
          }
        >
          <JobProblem job={job} />
          {job.definition && !source && (
            <Card title="Flow" hint={traits(job.definition)}>
              <FlowGraph graph={job.definition.graph} />
            </Card>
          )}
          {job.file && <JobSchedules job={name} loads={job.state === 'ready'} />}
          {job.recent.length === 0 ? (
            <Card>
              <EmptyState icon={History} title="This job has not run yet">
                Once it is launched, its runs, their trends and the statistics of each step appear here.
              </EmptyState>
            </Card>
          ) : (
            <>
              <Loaded query={history}>
                {(history) => (
                  <>
                    <RunGrid history={history} graph={job.definition?.graph} />
                    {history.runs.length > 1 && <Trends runs={history.runs} />}
                    <StepStatistics steps={history.steps} />
                  </>
                )}
              </Loaded>
              <Instances job={name} />
            </>
          )}
        </Page>
      )}
    </Loaded>
  );
}
