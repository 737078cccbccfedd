import type { ReactNode } from 'react';
import { cn } from '@/lib/cn.ts';

interface CardProps {
  title?: string;
  hint?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A titled section. Its content reaches the edges, as a table should; give other content `p-4`. */
export function Card({ title, hint, actions, className, children }: CardProps): ReactNode {
  return (
    <section
      aria-label={title}
      className={cn('min-w-0 overflow-clip rounded-lg border bg-surface shadow-card', className)}
    >
      {title && (
        <header className="flex min-h-11 flex-wrap items-center gap-x-2.5 gap-y-1 border-b px-4 py-1.5">
          <h2 className="font-semibold">{title}</h2>
          {hint && <span className="text-xs text-muted">{hint}</span>}
          {actions && <div className="ml-auto flex flex-wrap items-center gap-2">{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}
