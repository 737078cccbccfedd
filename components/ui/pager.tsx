import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Paging } from '@/lib/use-url-state.ts';
import { Button } from './button.tsx';

export function Pager({ paging, next }: { paging: Paging; next: string | null }): ReactNode {
  if (!paging.after && !next) return null;
  return (
    <div className="flex justify-end gap-2 border-t px-4 py-2">
      <Button size="sm" obstacle={paging.after ? null : 'This is the first page.'} onClick={paging.back}>
        <ChevronLeft /> {paging.after && !paging.knowsPrevious ? 'First page' : 'Previous'}
      </Button>
      <Button size="sm" obstacle={next ? null : 'This is the last page.'} onClick={() => next && paging.forward(next)}>
        Next <ChevronRight />
      </Button>
    </div>
  );
}
