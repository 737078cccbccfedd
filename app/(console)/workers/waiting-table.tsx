import type { ReactNode } from 'react';
import { Identity } from '@/components/runs/parameter-chips.tsx';
import { StopButton } from '@/components/runs/stop-buttons.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Duration } from '@/components/ui/time.tsx';
import type { Execution } from '@/engine/views/execution.ts';

export function WaitingTable({ executions }: { executions: Execution[] }): ReactNode {
  const head = (
    <>
      <Th>Run</Th>
      <Th className="max-sm:hidden">Parameters</Th>
      <Th className="w-2/5">Why it waits</Th>
      <Th numeric className="max-sm:hidden">
        For
      </Th>
      <Th>
        <span className="sr-only">Actions</span>
      </Th>
    </>
  );
  return (
    <Table label="Waiting runs" head={head} className="max-sm:stacked">
      {executions.map((execution) => (
        <Row key={execution.id}>
          <Td className="max-sm:flex-1 sm:whitespace-nowrap">
            <Link href={`/executions/${execution.id}`} className="hover:underline">
              <span className="font-medium">{execution.job}</span> <span className="text-muted">#{execution.id}</span>
            </Link>
          </Td>
          <Td className="max-sm:hidden">
            <div className="flex flex-wrap gap-1.5">
              <Identity execution={execution} />
            </div>
          </Td>
          <Td className="max-sm:order-last max-sm:w-full sm:min-w-56">{execution.waitsFor}</Td>
          <Td numeric className="max-sm:hidden">
            <Duration from={execution.createdAt} to={null} />
          </Td>
          <Td className="py-1 text-right">
            <StopButton execution={execution} size="sm" />
          </Td>
        </Row>
      ))}
    </Table>
  );
}
