import type { ReactNode } from 'react';
import type { Schedule } from '@/engine/views/schedule.ts';
import { paths } from '@/lib/paths.ts';
import { Link } from '../ui/link.tsx';
import { Row, Table, Td, Th } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { BackfillProgress } from './backfill-progress.tsx';
import { ScheduleButtons } from './buttons.tsx';
import { NextFiring } from './next-firing.tsx';
import { Outcome } from './outcome.tsx';

function Name({ schedule }: { schedule: Schedule }): ReactNode {
  const { id, job, name, words, rule, createdBy } = schedule;
  const saysMore = rule.kind === 'cron' && name !== 'schedule' && name !== rule.cron;
  return (
    <>
      <Link href={paths.schedule(job, id)} className="stretched font-semibold wrap-anywhere">
        {job} {saysMore && <span className="ml-1 font-normal text-soft">{name}</span>}
      </Link>
      <p className="wrap-anywhere text-muted">
        {words}
        {rule.kind === 'cron' && ` · ${rule.timeZone}`}
        {rule.kind === 'backfill' && ` · by ${createdBy}`}
      </p>
    </>
  );
}

function LastFiring({ schedule: { last } }: { schedule: Schedule }): ReactNode {
  if (!last) return <span className="text-muted">Not fired yet</span>;
  return (
    <div className="items-center gap-2 max-sm:flex">
      <Outcome firing={last} />
      <span className="block text-xs text-muted sm:pl-5">
        <Time at={last.dueAt} />
      </span>
    </div>
  );
}

export function ScheduleTable({ label, schedules }: { label: string; schedules: Schedule[] }): ReactNode {
  const head = (
    <>
      <Th>Job</Th>
      {schedules.every(({ progress }) => progress) ? (
        <Th colSpan={2}>Dates</Th>
      ) : (
        <>
          <Th className="sm:w-44">Next</Th>
          <Th className="sm:w-44">Last firing</Th>
        </>
      )}
      <Th className="w-52 max-md:hidden">
        <span className="sr-only">Actions</span>
      </Th>
    </>
  );
  return (
    <Table label={label} head={head} className="max-sm:stacked">
      {schedules.map((schedule) => (
        <Row key={schedule.id}>
          <Td className="max-sm:w-full sm:min-w-36">
            <Name schedule={schedule} />
          </Td>
          {schedule.progress ? (
            <Td colSpan={2} className="w-full text-xs sm:w-88">
              <BackfillProgress schedule={schedule} />
            </Td>
          ) : (
            <>
              <Td className="max-sm:flex-1">
                <NextFiring schedule={schedule} />
              </Td>
              <Td>
                <LastFiring schedule={schedule} />
              </Td>
            </>
          )}
          <Td numeric className="max-md:hidden">
            <ScheduleButtons schedule={schedule} variant="ghost" size="sm" />
          </Td>
        </Row>
      ))}
    </Table>
  );
}
