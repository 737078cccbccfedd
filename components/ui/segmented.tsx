'use client';

import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';

interface SegmentedProps {
  label: string;
  /** An option with an icon shows only that. */
  options: { id: string; label: string; icon?: ReactNode }[];
  value: string;
  onChange: (id: string) => void;
  className?: string;
}

export function Segmented({ label, options, value, onChange, className }: SegmentedProps): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(id) => id && onChange(id)}
      className={cn('inline-flex max-w-full shrink-0 flex-wrap rounded-md bg-hover p-0.5', className)}
    >
      {options.map((option) => (
        <ToggleGroup.Item
          key={option.id}
          value={option.id}
          aria-label={option.label}
          className="h-6 rounded px-2 text-xs font-medium whitespace-nowrap text-muted hover:text-ink aria-checked:bg-surface aria-checked:text-ink aria-checked:shadow-card [&_svg]:size-3.5"
        >
          {option.icon ?? option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
