import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

export function Disclosure({
  summary,
  open,
  children,
}: {
  summary: string;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open} className="[&[open]>summary>svg]:rotate-90">
      <summary className="flex w-fit list-none items-center gap-1 rounded py-0.5 text-xs font-medium text-soft hover:text-ink [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-3.5 transition-transform" /> {summary}
      </summary>
      <div className="mt-2">{children}</div>
    </details>
  );
}
