import type { ReactNode } from 'react';
import type { Schedule } from '@/engine/views/schedule.ts';
import { formatCount } from '@/lib/format.ts';
import { TONES } from '../ui/badge.tsx';
import { SplitBar } from '../ui/meter.tsx';

export function BackfillProgress({ schedule: { progress, waiting } }: { schedule: Schedule }): ReactNode {
  if (!progress) return null;
  const parts: [string, number, string][] = [
    ['Completed', progress.completed, TONES.good.solid],
    ['Failed', progress.failed, TONES.bad.solid],
    ['Passed over', progress.passedOver, TONES.neutral.solid],
    ['Running', progress.running, TONES.accent.solid],
    ['Waiting', waiting, 'bg-accent-solid/30'],
  ];
  return (
    <SplitBar
      parts={parts.flatMap(([label, value, colour]) =>
        value ? { label, value, colour, text: formatCount(value) } : [],
      )}
    />
  );
}
