'use client';

import { Menu as MenuIcon, Search } from 'lucide-react';
import dynamic from 'next/dynamic';
import { Dialog } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useUrlValue } from '@/lib/use-url-state.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { Modal } from '../ui/dialog.tsx';
import { ConnectionBanner } from './connection.tsx';
import { Brand, Sidebar } from './sidebar.tsx';

const CommandPalette = dynamic(async () => (await import('./command-palette.tsx')).CommandPalette);

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState<'palette' | 'menu' | null>(null);
  const shownSource = useUrlValue('source');
  const close = (): void => setOpen(null);
  const search = (): void => setOpen('palette');

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setOpen((now) => (now === 'palette' ? null : 'palette'));
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  return (
    <div className="min-h-dvh lg:grid lg:grid-cols-[13.5rem_minmax(0,1fr)]">
      <a href="#content" className={buttonClass({ className: 'fixed -top-20 left-2 z-50 focus:top-2' })}>
        Skip to the content
      </a>
      <aside className="sticky top-0 h-dvh max-lg:hidden">
        <Sidebar onSearch={search} />
      </aside>
      <header className="flex h-12 items-center gap-1 border-b px-2 lg:hidden">
        <Button variant="ghost" size="icon" aria-label="Menu" onClick={() => setOpen('menu')}>
          <MenuIcon />
        </Button>
        <Brand />
        {shownSource && <Badge className="ml-1 min-w-0 truncate">{shownSource}</Badge>}
        <Button variant="ghost" size="icon" aria-label="Search" onClick={search} className="ml-auto">
          <Search />
        </Button>
      </header>
      <main id="content" className="min-h-dvh bg-surface lg:border-l">
        <ConnectionBanner />
        {children}
      </main>
      {open === 'menu' && (
        <Modal onClose={close} className="fixed inset-y-0 left-0 w-64 rounded-none bg-canvas">
          <Dialog.Title className="sr-only">Menu</Dialog.Title>
          <Sidebar onSearch={search} onNavigate={close} />
        </Modal>
      )}
      {open === 'palette' && <CommandPalette onClose={close} />}
    </div>
  );
}
