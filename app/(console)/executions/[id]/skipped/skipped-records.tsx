import { useQuery } from '@tanstack/react-query';
import { Download, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge.tsx';
import { buttonClass } from '@/components/ui/button.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import type { Execution, StepExecution } from '@/engine/views/execution.ts';
import { PHASE_WORDS } from '@/engine/views/run-facts.ts';
import type { SkipGroup } from '@/engine/views/skipped.ts';
import { client } from '@/lib/client.ts';
import { formatCount, plural } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { isRunning, sum } from '@/lib/runs.ts';
import { changeUrl, usePaging, useUrlValue } from '@/lib/use-url-state.ts';
import { Records } from './records.tsx';

function Cause({ group, chosen }: { group: SkipGroup; chosen: boolean }): ReactNode {
  const { id, cause, count, step, phase, replayedCount } = group;
  return (
    <li>
      <button
        type="button"
        aria-pressed={chosen}
        onClick={() => changeUrl({ group: id, after: null })}
        className="flex w-full items-start gap-3 border-l-2 border-transparent py-2.5 pr-4 pl-3.5 text-left -outline-offset-2 hover:bg-sunken aria-pressed:border-accent-solid aria-pressed:bg-accent-tint/60"
      >
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className="line-clamp-3 font-medium">{cause}</span>
          <span className="text-xs text-muted">
            {step}, while {PHASE_WORDS[phase]}
            {replayedCount > 0 && ` · ${replayedCount === count ? 'all' : formatCount(replayedCount)} replayed`}
          </span>
        </span>
        <Badge tone={replayedCount === count ? 'good' : 'warn'} className="tabular-nums">
          {formatCount(count)}
        </Badge>
      </button>
    </li>
  );
}

/** The records that an execution skipped, or one step of it, by cause. */
export function SkippedRecords({ execution, step }: { execution: Execution; step?: StepExecution }): ReactNode {
  const paging = usePaging('causes');
  const chosenId = Number(useUrlValue('group'));
  const stepId = step?.partitionCount === 0 ? step.id : undefined;
  return (
    <Loaded query={useQuery(queries.skipGroups(execution.id, paging.after, isRunning(execution)))}>
      {({ items, next }) => {
        const pager = <Pager paging={paging} next={next} />;
        const groups = items.filter((group) => !stepId || group.stepId === stepId);
        const chosen = groups.find((group) => group.id === chosenId) ?? groups[0];
        if (!chosen && (next || paging.after)) return pager;
        if (!chosen) {
          return (
            <EmptyState icon={ListChecks} title="No record was skipped">
              When a step skips a bad record, it is kept here with its line, its content and the cause.
            </EmptyState>
          );
        }
        return (
          <div className="@container">
            <div className="grid grid-cols-1 @4xl:grid-cols-[21rem_minmax(0,1fr)]">
              <div className="@max-4xl:border-b @4xl:border-r">
                <div className="flex min-h-12 items-center justify-between gap-2 border-b px-4">
                  <p className="text-muted">
                    {plural(
                      sum(groups, (group) => group.count),
                      'record',
                    )}
                    , {plural(groups.length, 'cause')}
                    {(next || paging.after) && ' on this page'}
                  </p>
                  <a
                    href={client.urls.downloadSkipped(execution.id, { stepId })}
                    download
                    className={buttonClass({ size: 'sm' })}
                  >
                    <Download /> Download CSV
                  </a>
                </div>
                <ul aria-label="Causes" className="max-h-72 divide-y overflow-y-auto @4xl:max-h-[70dvh]">
                  {groups.map((group) => (
                    <Cause key={group.id} group={group} chosen={group === chosen} />
                  ))}
                </ul>
                {pager}
              </div>
              <Records key={chosen.id} id={execution.id} group={chosen} />
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
