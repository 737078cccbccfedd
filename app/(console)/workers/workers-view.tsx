'use client';

import { useQuery } from '@tanstack/react-query';
import { CircleCheck, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card.tsx';
import { Code } from '@/components/ui/code.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Loaded, LoadingPage } from '@/components/ui/states.tsx';
import type { Fleet } from '@/engine/views/fleet.ts';
import { formatCount, plural } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { WaitingTable } from './waiting-table.tsx';
import { WorkerTable } from './worker-table.tsx';

function headline({ workers, running, maxConcurrentRuns, waitingCount }: Fleet): string {
  const ready = workers.filter(({ state }) => state === 'ready').length;
  return `${plural(ready, 'worker')} ready. ${formatCount(running)} of at most ${plural(maxConcurrentRuns, 'run')} going, ${formatCount(waitingCount)} waiting.`;
}

export function WorkersView(): ReactNode {
  return (
    <Loaded query={useQuery(queries.fleet())} placeholder={<LoadingPage />}>
      {(fleet) => (
        <Page title="Workers" description={headline(fleet)}>
          <Card title="Workers" hint="A lost worker stays here for a day">
            {fleet.workers.length > 0 ? (
              <WorkerTable workers={fleet.workers} />
            ) : (
              <EmptyState icon={Server} title="No workers">
                Only jobs and steps marked <Code>remote</Code> need one. Start it with <Code>batchyard worker</Code>, on
                any machine that has the job files and reaches the repository.
              </EmptyState>
            )}
          </Card>
          <Card
            title="Waiting runs"
            hint={fleet.waitingCount > fleet.waiting.length ? `The first ${fleet.waiting.length}` : 'Oldest first'}
          >
            {fleet.waiting.length > 0 ? (
              <WaitingTable executions={fleet.waiting} />
            ) : (
              <EmptyState icon={CircleCheck} tone="good" title="Nothing is waiting">
                A run waits here while a limit on concurrent runs is reached, or until a worker takes it.
              </EmptyState>
            )}
          </Card>
        </Page>
      )}
    </Loaded>
  );
}
