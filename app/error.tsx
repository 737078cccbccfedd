'use client';

import type { ReactNode } from 'react';
import PageError from './(console)/error.tsx';

/** For a fault in the sidebar or the sign-in pages, which no console surrounds. */
export default function ShellError({ error }: { error: Error }): ReactNode {
  return (
    <main className="grid min-h-[70dvh] place-items-center">
      <PageError error={error} />
    </main>
  );
}
