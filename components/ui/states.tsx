import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { refusalIn } from '@/lib/client.ts';
import { cn } from '@/lib/cn.ts';
import { Button, ButtonLink } from './button.tsx';
import { EmptyState } from './empty-state.tsx';

export function Skeleton({ className }: { className?: string }): ReactNode {
  return <div aria-busy className={cn('rounded-md bg-hover motion-safe:animate-pulse', className)} />;
}

export function LoadingRows(): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="flex flex-col gap-4 p-4">
      {['w-2/3', 'w-5/6', 'w-1/2', 'w-3/4'].map((width) => (
        <Skeleton key={width} className={cn('h-5', width)} />
      ))}
    </div>
  );
}

export function LoadingPage(): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="mx-auto flex max-w-[88rem] flex-col gap-4 px-4 pt-6 md:px-7">
      <Skeleton className="h-4 w-24" />
      <Skeleton className="mb-2 h-7 w-64" />
      <Skeleton className="h-40" />
      <Skeleton className="h-64" />
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  if (refusalIn(error)?.code === 'not-found') {
    return (
      <div className="py-[12dvh]">
        <EmptyState icon={SearchX} title="Not found" action={<ButtonLink href="/">Go to the overview</ButtonLink>}>
          {error.message}
        </EmptyState>
      </div>
    );
  }
  return (
    <div role="alert" className="[main>&]:py-[12dvh]">
      <EmptyState
        icon={TriangleAlert}
        tone="bad"
        title="This could not be loaded"
        action={<Button onClick={onRetry}>Try again</Button>}
      >
        {error.message}
      </EmptyState>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  placeholder?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, which stays on the page if a later poll fails. */
export function Loaded<Data>({ query, placeholder = <LoadingRows />, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={() => query.refetch()} /> : placeholder;
}
