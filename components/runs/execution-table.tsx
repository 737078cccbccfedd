import { Activity, type LucideIcon, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Execution } from '@/engine/views/execution.ts';
import { largestStep, skipCount } from '@/engine/views/run-facts.ts';
import { formatShare } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { causeOf, isRunning, sum } from '@/lib/runs.ts';
import type { Selection } from '@/lib/use-selection.ts';
import { Badge, type Tone } from '../ui/badge.tsx';
import { Checkbox } from '../ui/form.tsx';
import { Link } from '../ui/link.tsx';
import { CountCell, Row, Table, Td, Th } from '../ui/table.tsx';
import { Duration, Time } from '../ui/time.tsx';
import { Tooltip } from '../ui/tooltip.tsx';
import { Identity } from './parameter-chips.tsx';
import { StatusLabel } from './status.tsx';

const LARGEST = 'By the step that read most records';

function Mark({
  icon: Icon,
  tone,
  word,
  text,
}: {
  icon: LucideIcon;
  tone?: Tone;
  word: string;
  text: string;
}): ReactNode {
  return (
    <Tooltip content={text}>
      <Badge tone={tone} className="relative">
        <Icon /> {word}
      </Badge>
    </Tooltip>
  );
}

function Summary({ execution }: { execution: Execution }): ReactNode {
  const { id, job, attempt, replayOfId, unusual, note, failure, waitsFor } = execution;
  const remark = failure ? causeOf(failure) : waitsFor;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <div className="flex max-w-full justify-between gap-2 max-sm:w-full">
          <Link href={paths.execution(id)} className="stretched truncate font-medium">
            {job} <span className="font-normal text-muted tabular-nums">#{id}</span>
          </Link>
          <span className="shrink-0 text-muted sm:hidden">
            <Time at={execution.createdAt} />
          </span>
        </div>
        <Identity execution={execution} />
        {attempt > 1 && <Badge>Attempt {attempt}</Badge>}
        {replayOfId && <Badge>Replay of #{replayOfId}</Badge>}
        {unusual.length > 0 && <Mark icon={Activity} tone="warn" word="Unusual" text={unusual.join(' ')} />}
        {note && <Mark icon={StickyNote} word="Note" text={note} />}
      </div>
      {remark && <p className="mt-0.5 truncate text-xs text-muted">{remark}</p>}
    </>
  );
}

export function ExecutionTable({
  executions,
  selection,
}: {
  executions: Execution[];
  selection?: Selection;
}): ReactNode {
  const head = (
    <>
      {selection && (
        <Th>
          <span className="sr-only">Select</span>
          <Checkbox aria-label="Select all on this page" checked={selection.all} onChange={selection.toggleAll} />
        </Th>
      )}
      <Th className="sm:min-w-32">
        <span className="max-sm:sr-only">Status</span>
      </Th>
      <Th className="w-full">Execution</Th>
      <Th numeric title={LARGEST} className="max-xl:hidden">
        Read
      </Th>
      <Th numeric title={LARGEST} className="max-md:hidden">
        Written
      </Th>
      <Th numeric className="max-md:hidden">
        Skipped
      </Th>
      <Th numeric className="min-w-20 max-sm:hidden">
        Duration
      </Th>
      <Th className="pl-5 max-xl:hidden">By</Th>
      <Th numeric className="min-w-26 max-sm:hidden">
        Started
      </Th>
    </>
  );
  return (
    <Table label="Executions" head={head}>
      {executions.map((execution) => {
        const largest = largestStep(execution.steps);
        const progress = execution.steps.findLast(isRunning)?.progress;
        return (
          <Row key={execution.id} selected={selection?.ids.includes(execution.id)}>
            {selection && (
              <Td>
                <Checkbox
                  aria-label={`Select #${execution.id}`}
                  checked={selection.ids.includes(execution.id)}
                  onChange={() => selection.toggle(execution.id)}
                  className="z-10"
                />
              </Td>
            )}
            <Td>
              <div className="flex items-center gap-1.5">
                <StatusLabel status={execution.status} waitsFor={execution.waitsFor} brief />
                {typeof progress === 'number' && (
                  <span className="text-xs text-muted tabular-nums max-sm:hidden">{formatShare(progress)}</span>
                )}
              </div>
            </Td>
            <Td className="max-w-0">
              <Summary execution={execution} />
            </Td>
            <CountCell value={largest?.readCount ?? 0} className="max-xl:hidden" />
            <CountCell value={largest?.writeCount ?? 0} className="max-md:hidden" />
            <CountCell value={sum(execution.steps, skipCount)} warn className="max-md:hidden" />
            <Td numeric className="max-sm:hidden">
              <Duration from={execution.startedAt} to={execution.endedAt} />
            </Td>
            <Td className="pl-5 text-muted max-xl:hidden">
              <p title={execution.startedBy.name} className="max-w-24 truncate">
                {execution.startedBy.name.replace(/(.)@.*/, '$1')}
              </p>
            </Td>
            <Td numeric className="text-muted max-sm:hidden">
              <Time at={execution.createdAt} />
            </Td>
          </Row>
        );
      })}
    </Table>
  );
}
