import type { ReactNode } from 'react';
import { STATUSES, StatusIcon, toneOf } from '@/components/runs/status.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { CountCell, Row, Td } from '@/components/ui/table.tsx';
import { Duration } from '@/components/ui/time.tsx';
import type { StepExecution } from '@/engine/views/execution.ts';
import { skipCount } from '@/engine/views/run-facts.ts';
import { cn } from '@/lib/cn.ts';
import { isRunning } from '@/lib/runs.ts';
import { changeUrl } from '@/lib/use-url-state.ts';

export const COLUMNS = 7;

export interface StepRowProps {
  step: StepExecution;
  /** The stretch of time that the bars' column stands for. */
  span: { start: number; end: number };
  selected: number | undefined;
  /** For a partition: its own name, and what is remarkable about it. */
  part?: { name: string; marks: ReactNode };
}

export function StepRow({ step, span, selected, part }: StepRowProps): ReactNode {
  const share = (at: string | null): number =>
    at ? Math.min(1, (Date.parse(at) - span.start) / Math.max(1, span.end - span.start)) : 1;
  const left = share(step.startedAt) * 100;
  return (
    <Row selected={step.id === selected} className={cn(part && '*:py-1.5')}>
      <Td className={cn(part && 'sm:first:pl-10')}>
        <button
          type="button"
          aria-pressed={step.id === selected}
          onClick={() => changeUrl({ step: step.id, group: null, after: null, logs: null })}
          className="stretched flex items-center gap-x-2 font-medium whitespace-nowrap max-sm:flex-wrap"
        >
          <span className="flex items-center gap-2">
            <StatusIcon status={step.status} />
            <span className={cn('max-w-24 truncate sm:max-w-56', part && 'font-normal')}>
              {part?.name ?? step.name}
            </span>
          </span>
          <span className="sr-only">{STATUSES[step.status].word}</span>
          {!isRunning(step) && step.exitCode !== step.status && <Badge>{step.exitCode}</Badge>}
          {part?.marks}
        </button>
      </Td>
      <Td className="w-full min-w-16 max-sm:hidden">
        <div className={cn('flex rounded-sm bg-ink/4', part ? 'h-1.5' : 'h-2.5')}>
          <div style={{ width: `${left}%` }} />
          <div
            className={cn('min-w-1 shrink-0 rounded-sm', toneOf(step.status).solid)}
            style={{ width: `${share(step.endedAt) * 100 - left}%` }}
          />
        </div>
      </Td>
      <Td numeric className="sm:min-w-20">
        <Duration from={step.startedAt} to={step.endedAt} />
      </Td>
      {step.kind === 'chunk' || step.readCount + step.writeCount > 0 ? (
        <>
          <CountCell value={step.readCount} className="max-sm:hidden" />
          <CountCell value={step.writeCount} />
          <CountCell value={step.filterCount} className="max-sm:hidden" />
          <CountCell value={skipCount(step)} warn />
        </>
      ) : (
        <td colSpan={4} />
      )}
    </Row>
  );
}
