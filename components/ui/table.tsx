import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';
import { formatCount } from '@/lib/format.ts';

/** Scrolls what is too large for it, by keyboard too. */
export function Scroller({ label, className, ...props }: ComponentProps<'div'> & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls.
    <div
      role="group"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari does not focus scrolling boxes by itself.
      tabIndex={0}
      {...props}
      className={cn('relative overflow-auto -outline-offset-2', className)}
    />
  );
}

interface TableProps {
  label: string;
  /** The `Th` cells. */
  head: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Table({ label, head, className, children }: TableProps): ReactNode {
  return (
    <Scroller label={label}>
      <table aria-label={label} className={cn('w-full text-left', className)}>
        <thead className="bg-sunken">
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}

export function Row({ selected, className, ...props }: ComponentProps<'tr'> & { selected?: boolean }): ReactNode {
  return (
    <tr {...props} className={cn('relative border-t', selected ? 'bg-accent-tint/60' : 'hover:bg-sunken', className)} />
  );
}

const CELL = 'px-2.5 first:pl-4 last:pr-4';

export function Th({ numeric, className, ...props }: ComponentProps<'th'> & { numeric?: boolean }): ReactNode {
  return (
    <th
      scope="col"
      {...props}
      className={cn(CELL, 'h-8 text-xs font-medium whitespace-nowrap text-muted', numeric && 'text-right', className)}
    />
  );
}

export function Td({ numeric, className, ...props }: ComponentProps<'td'> & { numeric?: boolean }): ReactNode {
  return (
    <td {...props} className={cn(CELL, 'py-2.5', numeric && 'text-right whitespace-nowrap tabular-nums', className)} />
  );
}

/** A cell with a count. Zero recedes; with `warn`, anything else stands out. */
export function CountCell({
  value,
  warn,
  className,
}: {
  value: number;
  warn?: boolean;
  className?: string;
}): ReactNode {
  return (
    <Td numeric className={cn(value === 0 ? 'text-muted' : warn && 'font-medium text-warn', className)}>
      {formatCount(value)}
    </Td>
  );
}
