import { useQuery } from '@tanstack/react-query';
import { Hourglass, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '@/components/schedules/buttons.tsx';
import { Outcome } from '@/components/schedules/outcome.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Firing, Schedule } from '@/engine/views/schedule.ts';
import { client } from '@/lib/client.ts';
import { formatDuration, formatLocal, shortPath } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { usePaging } from '@/lib/use-url-state.ts';

const NOTABLE_DELAY_MS = 5_000;

function explain(firing: Firing, { paused, rule }: Schedule): string {
  const { outcome, reason, firedBy, file, afterExecutionId, dueAt, settledAt } = firing;
  const delayMs =
    outcome === 'started' && settledAt && rule.kind !== 'backfill' ? Date.parse(settledAt) - Date.parse(dueAt) : 0;
  const waits = paused && !firedBy ? 'Waits until this is resumed.' : 'Waits its turn.';
  const sentences = [
    file && `${shortPath(file)}.`,
    afterExecutionId && `After execution ${afterExecutionId}.`,
    firedBy && `Fired by ${firedBy}.`,
    reason ?? (outcome === 'waiting' && waits),
    !firedBy && delayMs > NOTABLE_DELAY_MS && `Started ${formatDuration(delayMs)} later.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function FiringRow({ firing, schedule }: { firing: Firing; schedule: Schedule }): ReactNode {
  const { id, dueAt, outcome, execution } = firing;
  const due = schedule.progress ? dueAt.slice(0, 10) : formatLocal(dueAt);
  const canRetry = outcome !== 'waiting' && outcome !== 'started' && execution?.status !== 'COMPLETED';
  return (
    <Row>
      <Td className="whitespace-nowrap tabular-nums max-sm:flex-1">
        {schedule.progress ? due : <Time at={dueAt}>{due}</Time>}
      </Td>
      <Td>
        <Outcome firing={firing} />
      </Td>
      <Td className="tabular-nums">
        {execution && (
          <Link href={paths.execution(execution.id)} className="link">
            #{execution.id}
          </Link>
        )}
      </Td>
      <Td className="min-w-56 wrap-anywhere text-soft max-sm:flex-1">{explain(firing, schedule)}</Td>
      <Td numeric className="py-1.5">
        {canRetry && (
          <Action
            variant="ghost"
            size="sm"
            label={`Run it: ${due}`}
            done="It is queued"
            act={() => client.schedules.retry(schedule.job, schedule.id, id)}
          >
            <Play /> Run it
          </Action>
        )}
      </Td>
    </Row>
  );
}

export function Firings({ schedule }: { schedule: Schedule }): ReactNode {
  const paging = usePaging();
  const head = (
    <>
      <Th className="w-56">{schedule.progress ? 'Date' : 'Due'}</Th>
      <Th className="w-36">Outcome</Th>
      <Th className="w-24">Execution</Th>
      <Th>Details</Th>
      <Th>
        <span className="sr-only">Actions</span>
      </Th>
    </>
  );
  return (
    <Card title="Firings" hint="Newest first">
      <Loaded query={useQuery(unattended.firings(schedule.job, schedule.id, paging.after))}>
        {({ items, next }) => (
          <>
            {items.length > 0 ? (
              <Table label="Firings" head={head} className="max-sm:stacked">
                {items.map((firing) => (
                  <FiringRow key={firing.id} firing={firing} schedule={schedule} />
                ))}
              </Table>
            ) : (
              <EmptyState icon={Hourglass} title="It has not fired yet">
                Each firing appears here, with its run or the reason why nothing ran.
              </EmptyState>
            )}
            <Pager paging={paging} next={next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
