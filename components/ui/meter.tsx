import type { ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';

/** `share` runs from 0 to 1, and is null if it is not known. */
export function ProgressBar({ share, label }: { share: number | null; label: string }): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={share === null ? undefined : Math.floor(share * 100)}
      className="h-1.5 overflow-clip rounded-full bg-hover"
    >
      <div
        className={cn(
          'h-full rounded-full bg-accent-solid transition-[width] duration-700 ease-linear',
          share === null && 'bg-accent-solid/35 motion-safe:animate-pulse',
        )}
        style={{ width: `${(share ?? 1) * 100}%` }}
      />
    </div>
  );
}

export interface Part {
  label: string;
  value: number;
  /** A background class. */
  colour: string;
  text: string;
}

/** A whole, cut into its parts, with their figures below: in a line, or `listed` one under another. */
export function SplitBar({ parts, listed }: { parts: Part[]; listed?: boolean }): ReactNode {
  const present = parts.filter((part) => part.value > 0);
  const whole = present.reduce((total, part) => total + part.value, 0);
  return (
    <div>
      <div className={cn('flex h-2 gap-0.5 overflow-clip rounded-full', whole === 0 && 'bg-hover')}>
        {present.map((part) => (
          <div
            key={part.label}
            className={cn('min-w-1', part.colour)}
            style={{ width: `${(part.value / whole) * 100}%` }}
          />
        ))}
      </div>
      <dl className={cn('mt-2.5 flex flex-wrap gap-x-5 gap-y-0.5', listed && 'flex-col')}>
        {parts.map((part) => (
          <div key={part.label} className="flex items-center justify-between gap-1.5">
            <dt className="flex items-center gap-1.5 text-muted">
              <Swatch colour={part.colour} /> {part.label}
            </dt>
            <dd className="font-medium tabular-nums">{part.text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Swatch({ colour }: { colour: string }): ReactNode {
  return <span className={cn('inline-block size-2 shrink-0 rounded-xs', colour)} />;
}
