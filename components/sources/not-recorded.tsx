import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { NOT_RECORDED } from '@/engine/views/source-names.ts';
import { source } from '@/lib/source.ts';
import { EmptyState } from '../ui/empty-state.tsx';

/** Its content, or on a Spring Batch source the reason that there is none. */
export function IfRecorded({ what, children }: { what: keyof typeof NOT_RECORDED; children: ReactNode }): ReactNode {
  if (!source) return children;
  return (
    <EmptyState icon={CircleSlash} title="Not recorded">
      {NOT_RECORDED[what]}
    </EmptyState>
  );
}
