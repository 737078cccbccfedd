'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';

export default function PageError({ error }: { error: Error }): ReactNode {
  // Drawing it again would use the same data and scripts, which may be those of an earlier release.
  const reload = <Button onClick={() => window.location.reload()}>Reload</Button>;
  return (
    <EmptyState icon={TriangleAlert} tone="bad" title="The console could not draw this page" action={reload}>
      <p role="alert">Your runs go on. If a reload does not help, look in the server’s log, and report this:</p>
      <p className="mt-2 font-mono text-xs">{error.message}</p>
    </EmptyState>
  );
}
