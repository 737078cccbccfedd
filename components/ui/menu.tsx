'use client';

import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';

interface MenuProps {
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'end', children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-[min(24rem,92vw)] min-w-44 animate-appear overflow-y-auto rounded-lg border bg-raised p-1 shadow-float outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

const ITEM = 'flex cursor-pointer gap-2 rounded-md px-2 py-1.5 outline-none data-highlighted:bg-hover';

interface MenuItemProps {
  icon?: LucideIcon;
  /** Why it cannot be chosen now, shown under its name. */
  obstacle?: string | null;
  danger?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, obstacle, danger, onSelect, children }: MenuItemProps): ReactNode {
  return (
    <DropdownMenu.Item
      disabled={Boolean(obstacle)}
      onSelect={onSelect}
      className={cn(ITEM, obstacle ? 'cursor-not-allowed text-muted' : danger && 'text-bad')}
    >
      {Icon && <Icon className="mt-0.5 opacity-80" />}
      <div className="min-w-0">
        {children}
        {obstacle && <p className="max-w-60 text-xs">{obstacle}</p>}
      </div>
    </DropdownMenu.Item>
  );
}

interface MenuCheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

/** Leaves the menu open, so that several can be ticked. */
export function MenuCheck({ checked, onChange, children }: MenuCheckProps): ReactNode {
  return (
    <DropdownMenu.CheckboxItem
      checked={checked}
      onCheckedChange={onChange}
      onSelect={(event) => event.preventDefault()}
      className={cn(ITEM, 'items-center')}
    >
      {children}
      <DropdownMenu.ItemIndicator className="ml-auto text-accent">
        <Check />
      </DropdownMenu.ItemIndicator>
    </DropdownMenu.CheckboxItem>
  );
}
