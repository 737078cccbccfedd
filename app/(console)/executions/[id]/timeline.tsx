import { useQuery } from '@tanstack/react-query';
import { CircleDashed } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { STATUSES, StatusIcon, toneOf } from '@/components/runs/status.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { CountCell, Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Duration } from '@/components/ui/time.tsx';
import type { ExecutionDetail, StepExecution } from '@/engine/views/execution.ts';
import { cn } from '@/lib/cn.ts';
import { plural } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { isRunning, skipCount, workingSteps } from '@/lib/runs.ts';
import { useNow } from '@/lib/use-now.ts';
import { changeUrl, usePaging } from '@/lib/use-url-state.ts';

const COLUMNS = 7;

interface StepRowProps {
  step: StepExecution;
  /** The stretch of time that the bars' column stands for. */
  span: { start: number; end: number };
  selected: number | undefined;
  nested?: boolean;
}

function StepRow({ step, span, selected, nested }: StepRowProps): ReactNode {
  const share = (at: string | null): number =>
    at ? Math.min(1, (Date.parse(at) - span.start) / Math.max(1, span.end - span.start)) : 1;
  const left = share(step.startedAt) * 100;
  return (
    <Row selected={step.id === selected}>
      <Td className={cn(nested && 'first:pl-9')}>
        <button
          type="button"
          aria-pressed={step.id === selected}
          onClick={() => changeUrl({ step: step.id, group: null, after: null, logs: null })}
          className="stretched flex items-center gap-2 font-medium whitespace-nowrap"
        >
          <StatusIcon status={step.status} /> {step.name}
          <span className="sr-only">{STATUSES[step.status].word}</span>
          {!isRunning(step) && step.exitCode !== step.status && <Badge>{step.exitCode}</Badge>}
          {step.partitionCount > 0 && <Badge>{plural(step.partitionCount, 'partition')}</Badge>}
        </button>
      </Td>
      <Td className="w-full min-w-24 max-sm:hidden">
        <div className="flex h-2.5 rounded-sm bg-ink/4">
          <div style={{ width: `${left}%` }} />
          <div
            className={cn('min-w-1 shrink-0 rounded-sm', toneOf(step.status).solid)}
            style={{ width: `${share(step.endedAt) * 100 - left}%` }}
          />
        </div>
      </Td>
      <Td numeric className="min-w-20">
        <Duration from={step.startedAt} to={step.endedAt} />
      </Td>
      {step.kind === 'chunk' || step.readCount + step.writeCount > 0 ? (
        <>
          <CountCell value={step.readCount} />
          <CountCell value={step.writeCount} />
          <CountCell value={step.filterCount} />
          <CountCell value={skipCount(step)} warn />
        </>
      ) : (
        <td colSpan={4} />
      )}
    </Row>
  );
}

function Partitions({ id, ...row }: StepRowProps & { id: number }): ReactNode {
  const paging = usePaging(`partitions${row.step.id}`);
  const { data } = useQuery(queries.partitions(id, row.step.id, paging.after, isRunning(row.step)));
  return (
    <>
      {data?.items.map((partition) => (
        <StepRow key={partition.id} {...row} step={partition} nested />
      ))}
      {(paging.after || data?.next) && (
        <tr>
          <td colSpan={COLUMNS}>
            <Pager paging={paging} next={data?.next ?? null} />
          </td>
        </tr>
      )}
    </>
  );
}

export function Timeline({
  execution,
  selected,
}: {
  execution: ExecutionDetail;
  selected: number | undefined;
}): ReactNode {
  const { id, steps, graph, createdAt, endedAt, attempt } = execution;
  const now = useNow(endedAt ? false : 500);
  const span = { start: Date.parse(steps[0]?.startedAt ?? createdAt), end: endedAt ? Date.parse(endedAt) : now };
  const idle = workingSteps(graph).filter((node) => !steps.some((step) => step.name === node.name));
  const head = (
    <>
      <Th>Step</Th>
      <Th className="max-sm:hidden">Timeline</Th>
      {['Duration', 'Read', 'Written', 'Filtered', 'Skipped'].map((name) => (
        <Th key={name} numeric>
          {name}
        </Th>
      ))}
    </>
  );
  return (
    <Table label="Steps" head={head}>
      {steps.map((step) => (
        <Fragment key={step.id}>
          <StepRow step={step} span={span} selected={selected} />
          {step.partitionCount > 0 && <Partitions id={id} step={step} span={span} selected={selected} />}
        </Fragment>
      ))}
      {idle.map(({ name }) => (
        <tr key={name} className="border-t text-muted">
          <Td>
            <span className="flex items-center gap-2 whitespace-nowrap">
              <CircleDashed /> {name}
            </span>
          </Td>
          <Td colSpan={COLUMNS - 1} className="text-xs">
            {attempt > 1 ? 'Not run in this attempt' : endedAt ? 'Not reached' : 'Not reached yet'}
          </Td>
        </tr>
      ))}
    </Table>
  );
}
