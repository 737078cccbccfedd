import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/badge.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Worker } from '@/engine/views/fleet.ts';
import { plural } from '@/lib/format.ts';

const STATES: Record<Worker['state'], { word: string; tone: Tone }> = {
  ready: { word: 'Ready', tone: 'good' },
  draining: { word: 'Draining', tone: 'warn' },
  lost: { word: 'Lost', tone: 'bad' },
};

function Work({ worker: { work, busy, state } }: { worker: Worker }): ReactNode {
  if (work.length === 0)
    return (
      <span className="text-muted">
        {busy > 0 ? `${plural(busy, 'part')} of remote steps` : state === 'lost' ? 'Nothing' : 'Idle'}
      </span>
    );
  return (
    <ul className="flex flex-col gap-1">
      {work.map(({ executionId, job, partition }) => (
        <li key={`${executionId} ${partition}`}>
          <Link href={`/executions/${executionId}`} className="hover:underline">
            <span className="font-medium">{job}</span> <span className="text-muted">#{executionId}</span>
          </Link>
          {partition && <span className="ml-2 font-mono text-xs text-muted">{partition}</span>}
        </li>
      ))}
    </ul>
  );
}

export function WorkerTable({ workers }: { workers: Worker[] }): ReactNode {
  const head = (
    <>
      <Th>Worker</Th>
      <Th>State</Th>
      <Th className="w-2/5">Working on</Th>
      <Th numeric className="max-sm:hidden">
        Concurrency
      </Th>
      <Th className="max-sm:hidden">Started</Th>
      <Th className="max-sm:hidden">Last seen</Th>
    </>
  );
  return (
    <Table label="Workers" head={head} className="max-sm:stacked">
      {workers.map((worker) => (
        <Row key={worker.id} className="align-top">
          <Td className="font-medium max-sm:flex-1 max-sm:wrap-anywhere sm:whitespace-nowrap">{worker.name}</Td>
          <Td>
            <Badge tone={STATES[worker.state].tone}>{STATES[worker.state].word}</Badge>
          </Td>
          <Td className="max-sm:w-full sm:min-w-56">
            <Work worker={worker} />
          </Td>
          <Td numeric className="max-sm:hidden">
            {worker.concurrency}
          </Td>
          <Td className="text-muted max-sm:hidden">
            <Time at={worker.startedAt} />
          </Td>
          <Td className="text-muted max-sm:hidden">
            <Time at={worker.seenAt} />
          </Td>
        </Row>
      ))}
    </Table>
  );
}
