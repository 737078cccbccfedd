import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Code } from '@/components/ui/code.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Select } from '@/components/ui/form.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { SearchInput } from '@/components/ui/search-input.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { Scroller } from '@/components/ui/table.tsx';
import type { Execution, LogLine, LogQuery } from '@/engine/views/execution.ts';
import { cn } from '@/lib/cn.ts';
import { formatClock, formatLocal, formatUtc } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { isRunning } from '@/lib/runs.ts';
import { changeUrl, usePaging, useUrlValue } from '@/lib/use-url-state.ts';

const LEVEL_COLOURS = { debug: 'text-muted', info: 'text-muted', warn: 'text-warn', error: 'text-bad' };

function Line({ line: { at, level, stream, message }, step }: { line: LogLine; step: string | undefined }): ReactNode {
  return (
    <div className={cn('gap-3 px-4 py-1 hover:bg-hover sm:flex sm:py-px', level === 'error' && 'bg-bad-tint')}>
      <time dateTime={at} title={`${formatLocal(at)}\n${formatUtc(at)}`} className="shrink-0 text-muted">
        {formatClock(at)}
        {at.slice(19, 23)}{' '}
      </time>
      <span className={cn('w-11 shrink-0', LEVEL_COLOURS[level])}>{stream === 'log' ? level : stream} </span>
      <span className="min-w-0 whitespace-pre-wrap wrap-anywhere">
        {step && <span className="text-accent">{step} </span>}
        {message}
      </span>
    </div>
  );
}

/** A choice that is kept in the URL. Its first option is the default. */
function Option({ name, label, options }: { name: string; label: string; options: Record<string, string> }): ReactNode {
  return (
    <Select
      aria-label={label}
      value={useUrlValue(name) ?? ''}
      onChange={(event) => changeUrl({ [name]: event.target.value, logs: null })}
    >
      {Object.entries(options).map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </Select>
  );
}

/** A page of plain lines, not a virtual list, so that the browser's own find and copy work. */
export function Logs({ execution, stepId }: { execution: Execution; stepId?: number }): ReactNode {
  const paging = usePaging('logs');
  const query: LogQuery = {
    stepId: useUrlValue('of') === 'step' ? stepId : undefined,
    level: useUrlValue('level') as LogQuery['level'],
    order: useUrlValue('order') as LogQuery['order'],
    search: useUrlValue('search'),
    after: paging.after,
    limit: 500,
  };
  const names = new Map(execution.steps.map(({ id, name }) => [id as number | null, name]));
  return (
    <>
      <div className="flex flex-wrap gap-2 border-b px-4 py-2.5">
        <SearchInput
          label="Search the logs"
          value={query.search}
          onChange={(search) => changeUrl({ search, logs: null })}
          className="flex-[1_1_12rem]"
        />
        {stepId && <Option name="of" label="Logs of" options={{ '': 'All steps', step: 'This step' }} />}
        <Option
          name="level"
          label="Level"
          options={{ '': 'All levels', info: 'Info and up', warn: 'Warnings and up', error: 'Errors' }}
        />
        <Option name="order" label="Order" options={{ '': 'Oldest first', newest: 'Newest first' }} />
      </div>
      <Loaded query={useQuery(queries.logs(execution.id, query, isRunning(execution)))}>
        {({ items, next }) => (
          <>
            {items.length > 0 ? (
              <Scroller
                key={paging.after}
                label="Log lines"
                className="max-h-[32rem] bg-sunken py-2 font-mono text-xs/5"
              >
                {items.map((line) => (
                  <Line key={line.id} line={line} step={query.stepId ? undefined : names.get(line.stepId)} />
                ))}
              </Scroller>
            ) : (
              <EmptyState
                icon={ScrollText}
                title={query.search || query.level || query.stepId ? 'No line matches' : 'Nothing is logged'}
              >
                What a job writes with <Code>log.info</Code> or <Code>console.log</Code> appears here.
              </EmptyState>
            )}
            <Pager paging={paging} next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
