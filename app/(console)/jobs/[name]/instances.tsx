import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ParameterChips } from '@/components/runs/parameter-chips.tsx';
import { STATUSES, StatusIcon, StatusLabel } from '@/components/runs/status.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { CountCell, Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Instance } from '@/engine/views/execution.ts';
import { skipCount } from '@/engine/views/run-facts.ts';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { attemptsThatCount, mostWritten, sum } from '@/lib/runs.ts';
import { usePaging } from '@/lib/use-url-state.ts';

function InstanceRow({ run, parameters, replayOfId, attempts }: Instance): ReactNode {
  const newest = attempts.at(-1);
  const counted = attemptsThatCount(attempts);
  if (!newest) return null;
  return (
    <Row>
      <Td>
        <Link href={paths.execution(newest.id)} className="stretched">
          <StatusLabel status={newest.status} brief />
        </Link>
      </Td>
      <Td>
        <div className="flex flex-wrap gap-1.5">
          <ParameterChips values={parameters} />
          {replayOfId ? (
            <Badge>Replay of #{replayOfId}</Badge>
          ) : (
            (run > 1 || Object.keys(parameters).length === 0) && <Badge>Run {run}</Badge>
          )}
        </div>
      </Td>
      <Td className="py-1.5">
        <div className="flex flex-wrap gap-1">
          {attempts.map(({ id, status }) => (
            <Link
              key={id}
              href={paths.execution(id)}
              aria-label={`#${id} ${STATUSES[status].word}`}
              className="relative flex h-6 items-center gap-1 rounded px-1.5 text-xs text-soft tabular-nums hover:bg-hover"
            >
              <StatusIcon status={status} className="size-3" />#{id}
            </Link>
          ))}
        </div>
      </Td>
      <CountCell value={mostWritten(counted)} className="max-sm:hidden" />
      <CountCell value={sum(counted, skipCount)} warn className="max-sm:hidden" />
      <Td numeric className="text-muted max-sm:hidden">
        <Time at={newest.createdAt} />
      </Td>
    </Row>
  );
}

export function Instances({ job }: { job: string }): ReactNode {
  const paging = usePaging();
  const head = (
    <>
      <Th className="sm:w-36">Status</Th>
      <Th>Parameters</Th>
      <Th>Attempts</Th>
      <Th numeric className="max-sm:hidden">
        Written
      </Th>
      <Th numeric className="max-sm:hidden">
        Skipped
      </Th>
      <Th numeric className="max-sm:hidden">
        Last attempt
      </Th>
    </>
  );
  return (
    <Card title="Instances" hint="One for each set of identifying parameters">
      <Loaded query={useQuery(queries.instances(job, paging.after))}>
        {({ items, next }) => (
          <>
            <Table label="Instances" head={head}>
              {items.map((instance) => (
                <InstanceRow key={instance.id} {...instance} />
              ))}
            </Table>
            <Pager paging={paging} next={next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
