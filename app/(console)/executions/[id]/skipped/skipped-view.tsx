'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { NeedsRole } from '@/components/access/caller.tsx';
import { Callout } from '@/components/ui/callout.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Loaded, LoadingPage } from '@/components/ui/states.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import { skipCount } from '@/engine/views/run-facts.ts';
import { plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { attemptsThatCount } from '@/lib/runs.ts';
import { SkippedRecords } from './skipped-records.tsx';

/** Each attempt keeps the records that it skipped itself. */
function OtherAttempts({ execution }: { execution: ExecutionDetail }): ReactNode {
  const others = attemptsThatCount(execution.attempts).filter(
    (attempt) => attempt.id !== execution.id && skipCount(attempt) > 0,
  );
  if (others.length === 0) return null;
  return (
    <Callout title="Other attempts at this instance skipped records too">
      <p className="flex flex-wrap gap-x-4">
        {others.map((attempt) => (
          <Link key={attempt.id} href={paths.skipped(attempt.id)} className="link">
            {plural(skipCount(attempt), 'record')} in #{attempt.id}
          </Link>
        ))}
      </p>
    </Callout>
  );
}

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
          <OtherAttempts execution={execution} />
          <Card>
            <NeedsRole least="operator" what="Skipped records are">
              <SkippedRecords execution={execution} />
            </NeedsRole>
          </Card>
        </Page>
      )}
    </Loaded>
  );
}
