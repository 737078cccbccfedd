'use client';

import { useQuery } from '@tanstack/react-query';
import { ArrowUp, History, SearchX } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { ExecutionTable } from '@/components/runs/execution-table.tsx';
import { StopAllButton } from '@/components/runs/stop-buttons.tsx';
import { Button, ButtonLink } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { plural } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { source } from '@/lib/source.ts';
import { useSelection } from '@/lib/use-selection.ts';
import { usePaging } from '@/lib/use-url-state.ts';
import { BulkBar } from './bulk-bar.tsx';
import { Filters } from './filters.tsx';
import { clearFilters, isFiltered, queryFrom } from './query.ts';

function NoExecutions({ filtered }: { filtered: boolean }): ReactNode {
  if (source && !filtered) {
    return (
      <EmptyState icon={History} title="Nothing has run yet">
        A run appears here once a JVM has begun it.
      </EmptyState>
    );
  }
  return filtered ? (
    <EmptyState
      icon={SearchX}
      title="No execution matches"
      action={<Button onClick={clearFilters}>Clear the filters</Button>}
    >
      Parameter values and names must match in full.
    </EmptyState>
  ) : (
    <EmptyState
      icon={History}
      title="Nothing has run yet"
      action={
        <ButtonLink href="/jobs" variant="primary">
          Choose a job to launch
        </ButtonLink>
      }
    >
      Every run is kept here, whether it began in the console, the API or the command line.
    </EmptyState>
  );
}

export function ExecutionsView(): ReactNode {
  const search = useSearchParams();
  const paging = usePaging();
  const query = useQuery(queries.executions(queryFrom(search)));
  const all = query.data?.items ?? [];

  // New runs would push the rows down under the pointer, so they wait while it is over the list.
  const [held, setHeld] = useState<{ search: string; newest: number } | null>(null);
  const shown = held?.search === String(search) ? all.filter(({ id }) => id <= held.newest) : all;
  const hold = (): void =>
    setHeld(all[0] && !query.isPlaceholderData ? { search: String(search), newest: all[0].id } : null);
  const selection = useSelection(shown.map(({ id }) => id));

  return (
    <Page title="Executions" description="Every attempt at every job, newest first." actions={<StopAllButton />}>
      <Filters />
      <div className="relative" onPointerEnter={hold} onPointerLeave={() => setHeld(null)}>
        {shown.length < all.length && (
          <Button
            size="sm"
            variant="primary"
            onClick={hold}
            className="absolute top-0.5 left-1/2 z-10 -translate-x-1/2 rounded-full"
          >
            <ArrowUp /> {plural(all.length - shown.length, 'new execution')}
          </Button>
        )}
        <Card>
          <Loaded query={query}>
            {({ items, next }) => (
              <>
                {items.length === 0 ? (
                  <NoExecutions filtered={isFiltered(search)} />
                ) : (
                  <ExecutionTable executions={shown} selection={selection} />
                )}
                <Pager paging={paging} next={next} />
              </>
            )}
          </Loaded>
        </Card>
      </div>
      <BulkBar selected={shown.filter(({ id }) => selection.ids.includes(id))} onClear={selection.clear} />
    </Page>
  );
}
