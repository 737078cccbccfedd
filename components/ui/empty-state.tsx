import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';
import { TONES, type Tone } from './badge.tsx';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  tone?: Tone;
  action?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, tone = 'neutral', action, children }: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-lg flex-col items-center px-4 py-10 text-center [#content>&]:pt-[18dvh]">
      <span className={cn('mb-3 grid size-10 place-items-center rounded-xl', TONES[tone].tint, TONES[tone].text)}>
        <Icon className="size-5" />
      </span>
      <p className="text-base font-semibold">{title}</p>
      {children && <div className="mt-1 text-balance wrap-anywhere text-muted">{children}</div>}
      {action && <div className="mt-4 flex max-w-full flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
