import type { ReactNode } from 'react';
import { STATUSES, StatusIcon } from '@/components/runs/status.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Link } from '@/components/ui/link.tsx';
import { CountCell, Row, Table, Td, Th } from '@/components/ui/table.tsx';
import type { Attempt, ExecutionDetail } from '@/engine/views/execution.ts';
import { largestStep, skipCount } from '@/engine/views/run-facts.ts';
import { cn } from '@/lib/cn.ts';
import { formatCount } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { attemptsThatCount, sum } from '@/lib/runs.ts';

export function Attempts({ execution: { id, attempts, reconciliation } }: { execution: ExecutionDetail }): ReactNode {
  if (attempts.length < 2) return null;
  const counted = attemptsThatCount(attempts);
  // A sum over several steps would look like records written twice.
  const main = largestStep(reconciliation)?.step;
  const written = ({ steps }: Attempt): number =>
    sum(steps, (step) => (!main || step.name === main ? step.writeCount : 0));
  const head = (
    <>
      <Th>Attempt</Th>
      <Th numeric>Written</Th>
      <Th numeric>Skipped</Th>
    </>
  );
  return (
    <Card title="Attempts" hint={reconciliation.length > 1 && `With what ${main} wrote`}>
      <Table label="Attempts" head={head} className="[&_td]:py-2">
        {attempts.map((attempt) => (
          <Row key={attempt.id} selected={attempt.id === id}>
            <Td>
              <Link
                href={paths.execution(attempt.id)}
                className="stretched flex items-center gap-1.5 whitespace-nowrap"
              >
                <StatusIcon status={attempt.status} className="size-3.5" /> {STATUSES[attempt.status].word}
                <span className="text-muted">#{attempt.id}</span>
              </Link>
              {attempt.startedOver && <p className="pl-5 text-xs text-muted">Started over</p>}
            </Td>
            <CountCell
              value={written(attempt)}
              className={cn(!counted.includes(attempt) && 'text-muted line-through')}
            />
            <Td numeric>
              {skipCount(attempt) > 0 ? (
                <Link href={paths.skipped(attempt.id)} className="link relative">
                  {formatCount(skipCount(attempt))}
                </Link>
              ) : (
                <span className="text-muted">0</span>
              )}
            </Td>
          </Row>
        ))}
        <tr className="border-t font-medium">
          <Td>{counted.length < attempts.length ? 'Since starting over' : 'In all'}</Td>
          <CountCell value={sum(counted, written)} />
          <CountCell value={sum(counted, skipCount)} />
        </tr>
      </Table>
    </Card>
  );
}
