import { useQuery } from '@tanstack/react-query';
import { Snail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Segmented } from '@/components/ui/segmented.tsx';
import type { PartitionPage, PartitionQuery, PartitionRun } from '@/engine/views/partitions.ts';
import { formatCount, formatDuration, plural } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { isRunning } from '@/lib/runs.ts';
import { changeUrl, usePaging, useUrlValue } from '@/lib/use-url-state.ts';
import { COLUMNS, StepRow, type StepRowProps } from './step-row.tsx';

const KINDS = { running: 'Running', failed: 'Failed', stragglers: 'Stragglers' };

/** Spring Batch may put the name of the worker step in front, and not the manager's. */
function ownName({ name }: { name: string }, manager: { name: string }): string {
  return name.startsWith(`${manager.name}:`) ? name.slice(manager.name.length + 1) : name;
}

function Marks({ straggler, worker }: PartitionRun): ReactNode {
  return (
    <>
      {straggler && (
        <Badge tone="warn">
          <Snail /> Straggler
        </Badge>
      )}
      {worker && (
        <span title={worker} className="max-w-32 truncate text-xs font-normal text-muted">
          on {worker.replace(/\/[^/]*$/, '')}
        </span>
      )}
    </>
  );
}

function progressOf(count: number, { completed, medianMs }: PartitionPage['summary']): string {
  const median = medianMs === null ? '' : ` · median ${formatDuration(medianMs)}`;
  return `${plural(count, 'partition')} · ${formatCount(completed)} completed in this attempt${median}`;
}

/** The rows below a partitioned step. */
export function Partitions({ id, ...row }: StepRowProps & { id: number }): ReactNode {
  const { step } = row;
  const names = { page: `partitions${step.id}`, only: `only${step.id}` };
  const paging = usePaging(names.page);
  const chosen = useUrlValue(names.only);
  const kinds = Object.keys(KINDS) as NonNullable<PartitionQuery['only']>[];
  const only = kinds.find((kind) => kind === chosen);
  const { data } = useQuery(queries.partitions(id, step.id, { only, after: paging.after, limit: 12 }, isRunning(step)));
  if (!data) return <tr aria-busy />;

  const filters = kinds
    .filter((kind) => data.summary[kind] > 0 || kind === only)
    .map((kind) => ({ id: kind, label: `${KINDS[kind]} ${formatCount(data.summary[kind])}` }));
  return (
    <>
      <tr className="border-t bg-sunken">
        <td colSpan={COLUMNS} className="py-1 pr-4 pl-4 sm:pl-10">
          <div className="flex min-h-7 flex-wrap items-center gap-x-4 text-xs text-muted tabular-nums sm:justify-between">
            {progressOf(step.partitionCount, data.summary)}
            {filters.length > 0 && (
              <Segmented
                label={`Partitions of ${step.name}`}
                options={[{ id: 'all', label: 'All' }, ...filters]}
                value={only ?? 'all'}
                onChange={(kind) => changeUrl({ [names.only]: kind === 'all' ? null : kind, [names.page]: null })}
              />
            )}
          </div>
        </td>
      </tr>
      {data.items.map((partition) => (
        <StepRow
          key={partition.id}
          {...row}
          step={partition}
          part={{ name: ownName(partition, step), marks: <Marks {...partition} /> }}
        />
      ))}
      {(paging.after || data.next) && (
        <tr>
          <td colSpan={COLUMNS}>
            <Pager paging={paging} next={data.next} />
          </td>
        </tr>
      )}
    </>
  );
}
