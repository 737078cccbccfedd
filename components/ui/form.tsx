'use client';

import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { cn } from '@/lib/cn.ts';

const CONTROL =
  'w-full min-w-0 rounded-md border border-line-strong bg-surface px-2.5 -outline-offset-1 placeholder:text-muted aria-invalid:border-bad-solid';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input autoComplete="off" spellCheck={false} {...props} className={cn(CONTROL, 'h-8', className)} />;
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return <textarea rows={3} {...props} className={cn(CONTROL, 'block py-1.5', className)} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={cn('relative block', className)}>
      <select {...props} className={cn(CONTROL, 'h-8 appearance-none truncate pr-7')} />
      <ChevronDown className="pointer-events-none absolute top-2.25 right-2 size-3.5 text-muted" />
    </span>
  );
}

export function Checkbox({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return (
    <input
      type="checkbox"
      {...props}
      className={cn('relative block size-4 shrink-0 cursor-pointer accent-accent-solid', className)}
    />
  );
}

interface ChoiceProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** What ticking it means. */
  children?: ReactNode;
}

export function Choice({ label, checked, onChange, children }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div
      className={cn(
        'relative flex gap-2.5 rounded-lg border p-3',
        checked && 'border-accent-solid/50 bg-accent-tint/50',
      )}
    >
      <Checkbox
        id={id}
        aria-describedby={`${id}-more`}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="z-10 mt-0.5"
      />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <label htmlFor={id} className="stretched cursor-pointer font-medium">
          {label}
        </label>
        <div id={`${id}-more`} className="text-muted">
          {children}
        </div>
      </div>
    </div>
  );
}

/** What ties a control to its label, hint and error. */
export type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>;

interface FieldProps {
  label: string;
  /** Stands beside the label. */
  marks?: ReactNode;
  hint?: ReactNode;
  error?: string;
  children: (control: ControlProps) => ReactNode;
}

export function Field({ label, marks, hint, error, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="flex flex-wrap items-center gap-2">
        <label htmlFor={id} className="font-medium wrap-anywhere">
          {label}
        </label>
        {marks}
      </div>
      {children({ id, 'aria-describedby': `${id}-more`, 'aria-invalid': Boolean(error) })}
      <div id={`${id}-more`} className="text-xs wrap-anywhere empty:hidden">
        {error && <p className="font-medium text-bad">{error}</p>}
        {hint && <p className="text-muted">{hint}</p>}
      </div>
    </div>
  );
}
