import { CalendarX, CircleCheck, CircleSlash, CircleX, Hourglass, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Firing, FiringOutcome } from '@/engine/views/schedule.ts';
import { cn } from '@/lib/cn.ts';
import { paths } from '@/lib/paths.ts';
import { StatusLabel } from '../runs/status.tsx';
import { TONES, type Tone } from '../ui/badge.tsx';
import { Link } from '../ui/link.tsx';

const OUTCOMES: Record<FiringOutcome, { word: string; tone: Tone; icon: LucideIcon }> = {
  waiting: { word: 'Waiting', tone: 'accent', icon: Hourglass },
  started: { word: 'Started', tone: 'neutral', icon: CircleCheck },
  skipped: { word: 'Skipped', tone: 'neutral', icon: CircleSlash },
  missed: { word: 'Missed', tone: 'warn', icon: CalendarX },
  refused: { word: 'Refused', tone: 'bad', icon: CircleX },
};

/** The status of the firing's run, as a link to it, or else why there is none. */
export function Outcome({ firing: { outcome, execution } }: { firing: Firing }): ReactNode {
  if (outcome === 'started' && execution) {
    return (
      <Link href={paths.execution(execution.id)} className="relative block w-fit hover:opacity-80">
        <StatusLabel status={execution.status} />
      </Link>
    );
  }
  const { word, tone, icon: Icon } = OUTCOMES[outcome];
  return (
    <span className={cn('flex items-center gap-1.5 font-medium whitespace-nowrap', TONES[tone].text)}>
      <Icon className="size-3.5" /> {word}
    </span>
  );
}
