import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { CallerProvider } from '@/components/access/caller.tsx';
import { Shell } from '@/components/shell/shell.tsx';
import { currentHost } from '@/lib/api/host.ts';

export default async function ConsoleLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const request = await headers();
  const caller = await currentHost().signIn.identify(new Headers(request));
  if (!caller) redirect('/sign-in');
  return (
    <CallerProvider initial={caller}>
      <Shell>{children}</Shell>
    </CallerProvider>
  );
}
