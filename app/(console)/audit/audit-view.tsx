'use client';

import { useQuery } from '@tanstack/react-query';
import { SearchX, X } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Select } from '@/components/ui/form.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { SearchInput } from '@/components/ui/search-input.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import type { AuditQuery } from '@/engine/views/access.ts';
import { queries } from '@/lib/queries.ts';
import { usePaging } from '@/lib/use-url-state.ts';
import { DayFilter } from '../executions/filters.tsx';
import { midnight, setFilters } from '../executions/query.ts';
import { AuditTable } from './audit-table.tsx';
import { ACTIONS, INTERFACES } from './words.ts';

const FILTERS = ['actor', 'action', 'via', 'job', 'from', 'to'];

function Choose({ name, label, options }: { name: string; label: string; options: Record<string, string> }): ReactNode {
  const value = useSearchParams().get(name) ?? '';
  return (
    <Select
      aria-label={label}
      value={value}
      onChange={(event) => setFilters({ [name]: event.target.value })}
      className="sm:w-33"
    >
      <option value="">Any {label.toLowerCase()}</option>
      {Object.entries(options).map(([option, word]) => (
        <option key={option} value={option}>
          {word}
        </option>
      ))}
    </Select>
  );
}

export function AuditView(): ReactNode {
  const search = useSearchParams();
  const paging = usePaging();
  const jobs = useQuery(queries.jobs()).data?.items ?? [];
  const chosen = Object.fromEntries([...search].filter(([name, value]) => FILTERS.includes(name) && value));
  const days = { from: midnight(search.get('from'), 0), to: midnight(search.get('to'), 1) };
  const query = useQuery(queries.audit({ ...(chosen as AuditQuery), ...days, after: paging.after }));
  const clear = (): void => setFilters(Object.fromEntries(FILTERS.map((name) => [name, null])));
  return (
    <>
      <search className="grid grid-cols-2 flex-wrap items-center gap-2 sm:flex">
        <SearchInput
          label="Who"
          placeholder="E-mail or token:NAME"
          value={chosen.actor}
          onChange={(actor) => setFilters({ actor })}
          className="flex-1 sm:min-w-44"
        />
        <Choose name="action" label="Action" options={ACTIONS} />
        <Choose name="job" label="Job" options={Object.fromEntries(jobs.map(({ name }) => [name, name]))} />
        <Choose name="via" label="Interface" options={INTERFACES} />
        <div className="col-span-2 flex items-center gap-2 text-muted">
          <DayFilter name="from" label="From day" value={chosen.from ?? ''} /> to
          <DayFilter name="to" label="To day" value={chosen.to ?? ''} />
        </div>
        {Object.keys(chosen).length > 0 && (
          <Button variant="ghost" onClick={clear} className="justify-self-start">
            <X /> Clear
          </Button>
        )}
      </search>
      <Card>
        <Loaded query={query}>
          {({ items, next }) => (
            <>
              {items.length > 0 ? (
                <AuditTable entries={items} />
              ) : (
                <EmptyState
                  icon={SearchX}
                  title="No entry matches"
                  action={<Button onClick={clear}>Clear the filters</Button>}
                >
                  A name must match in full.
                </EmptyState>
              )}
              <Pager paging={paging} next={next} />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
