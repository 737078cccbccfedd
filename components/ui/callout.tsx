import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';
import { TONES, type Tone } from './badge.tsx';

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface CalloutProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Callout({
  tone = 'neutral',
  icon: Icon = ICONS[tone],
  title,
  action,
  children,
}: CalloutProps): ReactNode {
  const { tint, border, text } = TONES[tone];
  return (
    <div
      className={cn(
        'flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg border px-3.5 py-2.5',
        tone === 'neutral' ? 'bg-sunken' : [tint, border],
      )}
    >
      <div className="flex min-w-0 flex-[1_1_14rem] gap-2.5">
        <Icon className={cn('mt-0.5', text)} />
        <div className="min-w-0 flex-1 wrap-anywhere">
          {title && <p className="font-medium">{title}</p>}
          {children && <div className="text-soft">{children}</div>}
        </div>
      </div>
      {action}
    </div>
  );
}

/** Why an action was turned down, if it was. */
export function ActionError({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <div role="alert">
      <Callout tone="bad">
        <span className="whitespace-pre-wrap">{error.message}</span>
      </Callout>
    </div>
  );
}
