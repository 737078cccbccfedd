'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { NeedsRole } from '@/components/access/caller.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Loaded, LoadingPage } from '@/components/ui/states.tsx';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { Ledger } from './ledger.tsx';

export function SkippedView({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useQuery(queries.execution(id))} placeholder={<LoadingPage />}>
      {(execution) => (
        <Page
          title="Skipped records"
          description="Correct a record, or mend what refused it, then replay it through the same processor and writer. Each is replayed once only."
          trail={[
            { label: 'Executions', href: '/executions' },
            { label: `${execution.job} #${id}`, href: paths.execution(id) },
          ]}
        >
          <Card>
            <NeedsRole least="operator" what="Skipped records are">
              <Ledger execution={execution} />
            </NeedsRole>
          </Card>
        </Page>
      )}
    </Loaded>
  );
}
