import type { ReactNode } from 'react';
import { Brand } from '@/components/shell/sidebar.tsx';

export default function AccessLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh w-full max-w-sm flex-col items-center gap-6 px-4 pt-[14dvh] pb-10">
      <Brand />
      <div className="flex w-full flex-col gap-4 rounded-xl border bg-surface p-6 shadow-card">{children}</div>
    </main>
  );
}
