import { useQuery } from '@tanstack/react-query';
import { ChevronDown, X } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useRef } from 'react';
import { STATUSES, StatusLabel } from '@/components/runs/status.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Input, Select } from '@/components/ui/form.tsx';
import { Menu, MenuCheck } from '@/components/ui/menu.tsx';
import { SearchInput } from '@/components/ui/search-input.tsx';
import type { Status } from '@/engine/views/common.ts';
import { cn } from '@/lib/cn.ts';
import { queries } from '@/lib/queries.ts';
import { source } from '@/lib/source.ts';
import { clearFilters, isFiltered, setFilters, statusesIn } from './query.ts';

function StatusFilter({ chosen }: { chosen: Status[] }): ReactNode {
  const [first, ...others] = chosen;
  const trigger = (
    <Button className="min-w-32 justify-between bg-surface pr-2 pl-2.5 font-normal shadow-none">
      {first ? `${STATUSES[first].word}${others.length > 0 ? ` +${others.length}` : ''}` : 'Any status'}
      <ChevronDown className="text-muted" />
    </Button>
  );
  const toggle = (status: Status, on: boolean): void =>
    setFilters({ status: (on ? [...chosen, status] : chosen.filter((other) => other !== status)).join(',') });
  return (
    <Menu align="start" trigger={trigger}>
      {(Object.keys(STATUSES) as Status[])
        .filter((status) => source || status !== 'UNKNOWN')
        .map((status) => (
          <MenuCheck key={status} checked={chosen.includes(status)} onChange={(on) => toggle(status, on)}>
            <StatusLabel status={status} />
          </MenuCheck>
        ))}
    </Menu>
  );
}

/** Uncontrolled, because the URL follows a moment later, and React would undo a date that is half typed. */
export function DayFilter({ name, label, value }: { name: string; label: string; value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return (
    <Input
      ref={input}
      type="date"
      max="9999-12-31"
      aria-label={label}
      onChange={(event) => setFilters({ [name]: event.target.value })}
      className={value ? 'text-ink sm:w-34' : 'sm:w-34'}
    />
  );
}

export function Filters(): ReactNode {
  const search = useSearchParams();
  const value = (name: string): string => search.get(name) ?? '';
  const jobs = useQuery(queries.jobs()).data?.items ?? [];
  const names = new Set([...jobs.map((job) => job.name), value('job')].filter(Boolean));
  return (
    <search className="grid grid-cols-2 flex-wrap items-center gap-2 sm:flex">
      <Select
        aria-label="Job"
        value={value('job')}
        onChange={(event) => setFilters({ job: event.target.value })}
        className="sm:w-36"
      >
        <option value="">Any job</option>
        {[...names].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      <StatusFilter chosen={statusesIn(search)} />
      <SearchInput
        label="Parameter"
        placeholder="Value, or name=value"
        value={value('parameter')}
        onChange={(parameter) => setFilters({ parameter })}
        className={cn('flex-1 sm:min-w-44', value('source') && 'col-span-2')}
      />
      {!value('source') && (
        <SearchInput
          label="Started by"
          value={value('startedBy')}
          onChange={(startedBy) => setFilters({ startedBy })}
          className="sm:w-32"
        />
      )}
      <div className="col-span-2 flex items-center gap-2 text-muted">
        <DayFilter name="from" label="From day" value={value('from')} /> to
        <DayFilter name="to" label="To day" value={value('to')} />
      </div>
      {value('sameCauseAs') && (
        <Button onClick={() => setFilters({ sameCauseAs: null })} className="col-span-2 bg-accent-tint text-accent">
          Still failed, with the cause of #{value('sameCauseAs')} <X aria-label="Remove" />
        </Button>
      )}
      {isFiltered(search) && (
        <Button variant="ghost" onClick={clearFilters} className="justify-self-start">
          <X /> Clear
        </Button>
      )}
    </search>
  );
}
