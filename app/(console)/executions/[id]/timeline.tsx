import { CircleCheck, CircleDashed, type LucideIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Table, Td, Th } from '@/components/ui/table.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import { cn } from '@/lib/cn.ts';
import { attemptsThatCount, workingSteps } from '@/lib/runs.ts';
import { useNow } from '@/lib/use-now.ts';
import { Partitions } from './partitions.tsx';
import { COLUMNS, StepRow } from './step-row.tsx';

function whyIdle({ replayOfId, endedAt }: ExecutionDetail): string {
  if (replayOfId) return 'Not part of a replay';
  return endedAt ? 'Not reached' : 'Not reached yet';
}

function IdleRow({ name, icon: Icon, why }: { name: string; icon: LucideIcon; why: string }): ReactNode {
  return (
    <tr className="border-t text-muted">
      <Td>
        <span className="flex items-center gap-2 whitespace-nowrap">
          <Icon /> {name}
        </span>
      </Td>
      <Td colSpan={COLUMNS - 1} className="text-xs">
        {why}
      </Td>
    </tr>
  );
}

export function Timeline({
  execution,
  selected,
}: {
  execution: ExecutionDetail;
  selected: number | undefined;
}): ReactNode {
  const { id, steps, graph, createdAt, endedAt, attempt, attempts } = execution;
  const now = useNow(endedAt ? false : 500);
  const span = { start: Date.parse(steps[0]?.startedAt ?? createdAt), end: endedAt ? Date.parse(endedAt) : now };
  const idle = workingSteps(graph)
    .map(({ name }) => name)
    .filter((name) => !steps.some((step) => step.name === name));
  const earlier = attemptsThatCount(attempts.filter((other) => other.attempt <= attempt)).flatMap(
    (other) => other.steps,
  );
  const passedOver = idle.filter((name) => earlier.some((step) => step.name === name && step.status === 'COMPLETED'));
  const head = (
    <>
      <Th>Step</Th>
      <Th className="max-sm:hidden">Timeline</Th>
      {['Duration', 'Read', 'Written', 'Filtered', 'Skipped'].map((name) => (
        <Th key={name} numeric className={cn((name === 'Read' || name === 'Filtered') && 'max-sm:hidden')}>
          {name}
        </Th>
      ))}
    </>
  );
  return (
    <Table label="Steps" head={head} className="[&_tr>*]:not-first:not-last:px-2">
      {passedOver.map((name) => (
        <IdleRow key={name} name={name} icon={CircleCheck} why="Completed in an earlier attempt" />
      ))}
      {steps.map((step) => (
        <Fragment key={step.id}>
          <StepRow step={step} span={span} selected={selected} />
          {step.partitionCount > 0 && <Partitions id={id} step={step} span={span} selected={selected} />}
        </Fragment>
      ))}
      {idle
        .filter((name) => !passedOver.includes(name))
        .map((name) => (
          <IdleRow key={name} name={name} icon={CircleDashed} why={whyIdle(execution)} />
        ))}
    </Table>
  );
}
