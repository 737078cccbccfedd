import {
  Ban,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleQuestionMark,
  CircleX,
  LoaderCircle,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status } from '@/engine/views/common.ts';
import { cn } from '@/lib/cn.ts';
import { Badge, TONES, type Tone } from '../ui/badge.tsx';

export const STATUSES: Record<Status, { word: string; tone: Tone; icon: LucideIcon }> = {
  FAILED: { word: 'Failed', tone: 'bad', icon: CircleX },
  STOPPED: { word: 'Stopped', tone: 'warn', icon: CirclePause },
  STARTING: { word: 'Starting', tone: 'accent', icon: CircleDashed },
  STARTED: { word: 'Running', tone: 'accent', icon: LoaderCircle },
  STOPPING: { word: 'Stopping', tone: 'warn', icon: LoaderCircle },
  COMPLETED: { word: 'Completed', tone: 'good', icon: CircleCheck },
  ABANDONED: { word: 'Abandoned', tone: 'neutral', icon: Ban },
  UNKNOWN: { word: 'Unknown', tone: 'warn', icon: CircleQuestionMark },
};

export function toneOf(status: Status): (typeof TONES)[Tone] {
  return TONES[STATUSES[status].tone];
}

export function StatusIcon({ status, className }: { status: Status; className?: string }): ReactNode {
  const { icon: Icon } = STATUSES[status];
  return <Icon className={cn(toneOf(status).text, Icon === LoaderCircle && 'motion-safe:animate-spin', className)} />;
}

/** A run that has not started for a reason is not merely starting. */
function wordFor(status: Status, waitsFor?: string | null): string {
  return status === 'STARTING' && waitsFor ? 'Waiting' : STATUSES[status].word;
}

interface StatusProps {
  status: Status;
  waitsFor?: string | null;
}

/** Icon, word and colour, for a row. With `brief`, a phone shows only the icon. */
export function StatusLabel({ status, waitsFor, brief }: StatusProps & { brief?: boolean }): ReactNode {
  return (
    <span className={cn('flex items-center gap-1.5 font-medium whitespace-nowrap', toneOf(status).text)}>
      <StatusIcon status={status} className="size-3.5" />
      <span className={cn(brief && 'max-sm:sr-only')}>{wordFor(status, waitsFor)}</span>
    </span>
  );
}

export function StatusBadge({ status, waitsFor }: StatusProps): ReactNode {
  return (
    <Badge
      role="status"
      aria-label="Status"
      tone={STATUSES[status].tone}
      className="h-6 gap-1.5 rounded-md px-2 text-sm [&_svg]:size-3.5"
    >
      <StatusIcon status={status} />
      {wordFor(status, waitsFor)}
    </Badge>
  );
}
