import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';

export const TONES = {
  neutral: { text: 'text-muted', tint: 'bg-hover', solid: 'bg-line-strong', border: 'border-line-strong' },
  accent: { text: 'text-accent', tint: 'bg-accent-tint', solid: 'bg-accent-solid', border: 'border-accent-solid/35' },
  good: { text: 'text-good', tint: 'bg-good-tint', solid: 'bg-good-solid', border: 'border-good-solid/40' },
  warn: { text: 'text-warn', tint: 'bg-warn-tint', solid: 'bg-warn-solid', border: 'border-warn-solid/45' },
  bad: { text: 'text-bad', tint: 'bg-bad-tint', solid: 'bg-bad-solid', border: 'border-bad-solid/35' },
};
export type Tone = keyof typeof TONES;

export function Badge({ tone = 'neutral', className, ...props }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return (
    <span
      {...props}
      className={cn(
        'inline-flex h-5 shrink-0 items-center gap-1 rounded px-1.5 text-xs font-medium whitespace-nowrap [&_svg]:size-3',
        TONES[tone].text,
        TONES[tone].tint,
        className,
      )}
    />
  );
}
