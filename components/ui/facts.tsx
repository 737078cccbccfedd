import type { ReactNode } from 'react';

/** A headline figure, inside a `dl`. */
export function Stat({
  label,
  hint,
  children,
}: {
  label: ReactNode;
  hint?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="flex items-center gap-1.5 text-xs text-muted">{label}</dt>
      <dd className="text-lg font-semibold tracking-tight tabular-nums">{children}</dd>
      {hint && <dd className="text-xs text-muted">{hint}</dd>}
    </div>
  );
}

/** A name with its value beside it, inside a `dl`. */
export function Fact({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-baseline gap-3 wrap-anywhere">
      <dt className="text-muted">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
