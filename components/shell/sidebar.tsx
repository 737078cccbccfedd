'use client';

import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import Image from 'next/image';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { formatCompact } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { sum } from '@/lib/runs.ts';
import { AccountMenu } from '../access/account-menu.tsx';
import { SourceSwitch } from '../sources/source-switch.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Link } from '../ui/link.tsx';
import { ConnectionLight } from './connection.tsx';
import { useNavigation } from './navigation.ts';
import { ThemeSwitch } from './theme-switch.tsx';

export function Brand(): ReactNode {
  return (
    <span className="flex items-center gap-2 text-base font-semibold tracking-tight">
      <Image src="/logo.svg" alt="" width={22} height={22} unoptimized /> Batchyard
    </span>
  );
}

export function Sidebar({ onSearch, onNavigate }: { onSearch: () => void; onNavigate?: () => void }): ReactNode {
  // A schedule's address lies under its job, which settles who may see it.
  const path = usePathname().replace(/^\/jobs\/[^/]+(?=\/schedules\/)/, '');
  const { data: overview } = useQuery(queries.overview());
  const failed = sum(overview?.failures ?? [], (group) => group.count);
  const running = overview?.running.length ?? 0;
  const waiting = overview?.waitingCount ?? 0;
  const badges: Record<string, ReactNode> = {
    '/': failed > 0 && <Badge tone="bad">{formatCompact(failed)} failed</Badge>,
    '/executions': running > 0 && <Badge tone="accent">{running} running</Badge>,
    '/workers': waiting > 0 && <Badge>{formatCompact(waiting)} waiting</Badge>,
  };
  return (
    <div className="flex h-full flex-col gap-3 overflow-y-auto p-3 *:shrink-0">
      <div className="px-1.5 pt-3 pb-1.5">
        <Brand />
      </div>
      <SourceSwitch />
      <Button onClick={onSearch} className="justify-start gap-2.5 border-line px-2 font-normal text-muted">
        <Search /> Search <kbd className="ml-auto font-sans text-xs max-lg:hidden">Ctrl K</kbd>
      </Button>
      <nav aria-label="Main" className="flex flex-col gap-0.5">
        {useNavigation().map(({ label, href, icon: Icon }) => (
          <Link
            key={href}
            href={href}
            onClick={onNavigate}
            aria-current={path === href || path.startsWith(`${href}/`) ? 'page' : undefined}
            className="flex h-8 items-center gap-2.5 rounded-md pr-1.5 pl-2 font-medium text-soft hover:bg-ink/4 aria-[current]:bg-ink/7 aria-[current]:text-ink"
          >
            <Icon className="opacity-75" />
            <span className="flex-1">{label}</span>
            {badges[href]}
          </Link>
        ))}
      </nav>
      <div className="mt-auto border-b pb-2">
        <AccountMenu />
      </div>
      <div className="flex items-center justify-between pl-2">
        <ConnectionLight />
        <ThemeSwitch />
      </div>
    </div>
  );
}
