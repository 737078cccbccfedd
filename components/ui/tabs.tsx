'use client';

import { Tabs as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';

export interface Tab {
  id: string;
  label: string;
  badge?: ReactNode;
  content: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  /** The first tab is shown if none has this id. */
  value: string | undefined;
  onChange: (id: string) => void;
  listClassName?: string;
}

export function Tabs({ label, tabs, value, onChange, listClassName }: TabsProps): ReactNode {
  const shown = tabs.find((tab) => tab.id === value) ?? tabs[0];
  return (
    <Primitive.Root value={shown?.id} onValueChange={onChange}>
      <Primitive.List
        aria-label={label}
        className={cn('flex gap-5 overflow-x-auto px-4 shadow-[inset_0_-1px_var(--color-line)]', listClassName)}
      >
        {tabs.map((tab) => (
          <Primitive.Trigger
            key={tab.id}
            value={tab.id}
            className="flex h-10 items-center gap-1.5 border-b-2 border-transparent font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent-solid aria-selected:text-ink"
          >
            {tab.label}
            {tab.badge}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map((tab) => (
        <Primitive.Content key={tab.id} value={tab.id} className="-outline-offset-2">
          {tab.content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
