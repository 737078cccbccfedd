'use client';

import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ParameterValues } from '@/engine/views/common.ts';
import type { Schedule, SchedulePlan } from '@/engine/views/schedule.ts';
import { formatClock, formatCount, formatDay, formatValue } from '@/lib/format.ts';
import { useNow } from '@/lib/use-now.ts';
import { ParameterChips } from '../runs/parameter-chips.tsx';
import { Badge } from '../ui/badge.tsx';
import { Time } from '../ui/time.tsx';

const LATE_MS = 60_000;
const DAY_MINUTES = 24 * 60;

function formatAhead(at: string, now: number): string {
  const seconds = Math.max(0, Math.round((Date.parse(at) - now) / 1000));
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `in ${seconds} s`;
  if (minutes < 60) return `in ${minutes} min`;
  if (minutes < DAY_MINUTES) return `in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  if (minutes < 300 * DAY_MINUTES) return `${formatDay(at)}, ${formatClock(at).slice(0, 5)}`;
  return `${formatDay(at)}, ${new Date(at).getFullYear()}`;
}

/** When it fires next, unless it is paused or behind. */
export function NextFiring({ schedule }: { schedule: Schedule }): ReactNode {
  const { paused, nextAt, waiting, waitingSince, rule } = schedule;
  const now = useNow(1000);
  if (paused) {
    return (
      <Badge tone="warn">
        <Pause /> Paused
      </Badge>
    );
  }
  const due = waitingSince ?? nextAt;
  if (rule.kind === 'cron' && due && now - Date.parse(due) > LATE_MS) {
    return (
      <Time at={due}>
        <Badge tone="bad">Late{waiting > 1 && `, ${formatCount(waiting)} waiting`}</Badge>
      </Time>
    );
  }
  if (nextAt)
    return (
      <span className="tabular-nums">
        <Time at={nextAt}>{formatAhead(nextAt, now)}</Time>
      </span>
    );
  if (waiting > 0) return <Badge tone="accent">{formatCount(waiting)} waiting</Badge>;
  return <span className="text-muted">{rule.kind === 'cron' ? 'Never again' : 'Watching'}</span>;
}

function changed(values: ParameterValues, before: ParameterValues = {}): string[] {
  return Object.keys(values).filter((name) => formatValue(values[name]) !== formatValue(before[name]));
}

/** Times on the clock of the schedule's own zone, each with the parameters that differ from the one before. */
export function Upcoming({ firings, timeZone }: { firings: SchedulePlan['firings']; timeZone: string }): ReactNode {
  const hasSeconds = firings.some(({ at }) => !at.endsWith(':00.000Z'));
  const format = new Intl.DateTimeFormat('en', {
    timeZone,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    second: hasSeconds ? '2-digit' : undefined,
    hourCycle: 'h23',
    timeZoneName: 'short',
  });
  if (firings.length === 0) return <p className="text-muted">It never fires again.</p>;
  return (
    <ol aria-label="Next firings" className="flex flex-col gap-1.5">
      {firings.map(({ at, parameters }, index) => (
        <li key={at} className="flex flex-wrap items-center gap-1.5">
          <span className="tabular-nums sm:min-w-56">
            <Time at={at}>{format.format(new Date(at))}</Time>
          </span>
          <ParameterChips values={parameters} names={changed(parameters, firings[index - 1]?.parameters)} />
        </li>
      ))}
    </ol>
  );
}
