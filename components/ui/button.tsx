'use client';

import { LoaderCircle } from 'lucide-react';

import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { toast } from 'sonner';
import { cn } from '@/lib/cn.ts';
import { Link } from './link.tsx';
import { Tooltip } from './tooltip.tsx';

const VARIANTS = {
  primary: 'bg-accent-solid text-white shadow-card hover:brightness-95',
  secondary: 'border border-line-strong bg-raised text-ink shadow-card hover:bg-hover',
  ghost: 'text-soft hover:bg-hover hover:text-ink',
  danger: 'bg-bad-solid text-white shadow-card hover:brightness-95',
};

const SIZES = {
  md: 'h-8 gap-1.5 px-3 [&_svg]:size-3.5',
  sm: 'h-7 gap-1.5 px-2.5 text-xs [&_svg]:size-3.5',
  icon: 'size-8',
  'icon-sm': 'size-7 [&_svg]:size-3.5',
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ variant = 'secondary', size = 'md', className }: ButtonLook = {}): string {
  return cn(
    'relative inline-flex shrink-0 items-center justify-center rounded-md font-medium whitespace-nowrap select-none',
    'disabled:pointer-events-none disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Why it cannot be used now. The button stays focusable, and says so when it is pointed at or pressed. */
  obstacle?: string | null;
  busy?: boolean;
}

export function Button({ variant, size, className, obstacle, busy, children, ...props }: ButtonProps): ReactNode {
  function press(event: MouseEvent<HTMLButtonElement>): void {
    if (obstacle || busy) event.preventDefault();
    if (obstacle) toast(obstacle, { id: 'obstacle' });
    else if (!busy) props.onClick?.(event);
  }
  return (
    <Tooltip content={obstacle}>
      <button
        type="button"
        {...props}
        aria-disabled={Boolean(obstacle || busy) || undefined}
        onClick={press}
        className={buttonClass({ variant, size, className: cn(busy && '[&>svg+svg]:hidden', className) })}
      >
        {busy && <LoaderCircle className="motion-safe:animate-spin" />}
        {children}
      </button>
    </Tooltip>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: ComponentProps<typeof Link> & ButtonLook): ReactNode {
  return <Link {...props} className={buttonClass({ variant, size, className })} />;
}
