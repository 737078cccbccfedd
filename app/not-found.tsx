import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';

export default function NotFound(): ReactNode {
  return (
    <main className="grid min-h-[70dvh] place-items-center">
      <h1 className="sr-only">Not found</h1>
      <EmptyState
        icon={Compass}
        title="There is no page at this address"
        action={<ButtonLink href="/">Go to the overview</ButtonLink>}
      />
    </main>
  );
}
