import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { AuditEntry } from '@/engine/views/access.ts';
import { formatClock, formatDay } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { setFilters } from '../executions/query.ts';
import { ACTIONS, INTERFACES } from './words.ts';

const OUTCOMES: Record<string, string> = {
  'not-signed-in': 'Wrong password',
  forbidden: 'Refused',
  internal: 'Failed',
  unknown: 'Not finished',
};

function EntryRow({ at, actor, address, action, outcome, job, executionId, detail }: AuditEntry): ReactNode {
  return (
    <Row className="*:align-top">
      <Td className="text-muted tabular-nums">
        <Time at={at}>
          {formatDay(at)}, {formatClock(at)}
        </Time>
      </Td>
      <Td>
        <button
          type="button"
          title="Show only their entries"
          onClick={() => setFilters({ actor: actor.name })}
          className="font-medium whitespace-nowrap hover:underline"
        >
          {actor.name}
        </button>
      </Td>
      <Td className="whitespace-nowrap max-md:w-full">
        {ACTIONS[action]}
        {outcome !== 'done' && (
          <Badge tone="warn" className="ml-2">
            {OUTCOMES[outcome] ?? `Refused: ${outcome.replaceAll('-', ' ')}`}
          </Badge>
        )}
      </Td>
      <Td className="wrap-anywhere max-md:w-full md:min-w-64">
        {job && (
          <Link href={paths.recorded(job, executionId)} className="link mr-2 inline-block font-medium">
            {job}
            {executionId && ` #${executionId}`}
          </Link>
        )}
        <span className="text-soft">{detail}</span>
      </Td>
      <Td className="whitespace-nowrap max-md:hidden">{INTERFACES[actor.via] ?? actor.via}</Td>
      <Td className="whitespace-nowrap text-muted tabular-nums max-md:hidden">{address}</Td>
    </Row>
  );
}

export function AuditTable({ entries }: { entries: AuditEntry[] }): ReactNode {
  const head = (
    <>
      <Th>When</Th>
      <Th>Who</Th>
      <Th>Action</Th>
      <Th className="w-full">On</Th>
      <Th>Through</Th>
      <Th>From</Th>
    </>
  );
  return (
    <Table label="Audit trail" head={head} className="max-md:stacked">
      {entries.map((entry) => (
        <EntryRow key={entry.id} {...entry} />
      ))}
    </Table>
  );
}
