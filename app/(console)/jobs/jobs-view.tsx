'use client';

import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { SearchInput } from '@/components/ui/search-input.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { queries } from '@/lib/queries.ts';
import { changeUrl, useUrlValue } from '@/lib/use-url-state.ts';
import { JobTable, NoJobs } from './job-table.tsx';

export function JobsView(): ReactNode {
  const search = useUrlValue('search') ?? '';
  return (
    <Page
      title="Jobs"
      description={
        useUrlValue('source')
          ? 'Those that have run in this Spring Batch repository, or that its config names.'
          : 'Each is a file in the jobs folder, loaded again when it changes.'
      }
      actions={
        <SearchInput
          label="Find a job"
          value={search}
          onChange={(search) => changeUrl({ search })}
          className="w-screen sm:w-60"
        />
      }
    >
      <Card>
        <Loaded query={useQuery(queries.jobs())}>
          {({ items }) => {
            const found = items.filter((job) =>
              `${job.name} ${job.definition?.description ?? ''}`.toLowerCase().includes(search.toLowerCase()),
            );
            if (items.length === 0) return <NoJobs />;
            if (found.length > 0) return <JobTable jobs={found} />;
            return (
              <EmptyState icon={SearchX} title="No job matches">
                No name or description holds “{search}”.
              </EmptyState>
            );
          }}
        </Loaded>
      </Card>
    </Page>
  );
}
