import { CircleDashed } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Table, Td, Th } from '@/components/ui/table.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import { workingSteps } from '@/lib/runs.ts';
import { useNow } from '@/lib/use-now.ts';
import { Partitions } from './partitions.tsx';
import { COLUMNS, StepRow } from './step-row.tsx';

function whyIdle({ attempt, replayOfId, endedAt }: ExecutionDetail): string {
  if (replayOfId) return 'Not part of a replay';
  if (attempt > 1) return 'Not run in this attempt';
  return endedAt ? 'Not reached' : 'Not reached yet';
}

export function Timeline({
  execution,
  selected,
}: {
  execution: ExecutionDetail;
  selected: number | undefined;
}): ReactNode {
  const { id, steps, graph, createdAt, endedAt } = execution;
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
            {whyIdle(execution)}
          </Td>
        </tr>
      ))}
    </Table>
  );
}
