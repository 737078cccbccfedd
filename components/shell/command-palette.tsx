'use client';

import { useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { Hash, ListFilter, type LucideIcon, Play, Search, Workflow } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { inSource, source, sourceOf } from '@/lib/source.ts';
import { useRoleObstacle } from '../access/caller.tsx';
import { Modal } from '../ui/dialog.tsx';
import { useNavigation } from './navigation.ts';

interface Entry {
  label: string;
  href: string;
  icon: LucideIcon;
}

export function CommandPalette({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const [typed, setTyped] = useState('');
  const jobs = useQuery(queries.jobs()).data?.items ?? [];
  const mayLaunch = !useRoleObstacle();
  const text = typed.trim();
  const id = Number(/^#?(\d{1,9})$/.exec(text)?.[1]);
  const words = text.toLowerCase().split(/\s+/);
  const matching = (entries: Entry[]): Entry[] =>
    entries.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));

  const groups: Record<string, Entry[]> = {
    Execution: id ? [{ label: `Open execution #${id}`, href: paths.execution(id), icon: Hash }] : [],
    Jobs: matching(jobs.map(({ name }) => ({ label: name, href: paths.job(name), icon: Workflow }))),
    Pages: matching(useNavigation()),
    Launch: matching(
      jobs
        .filter((job) => mayLaunch && job.state === 'ready')
        .map(({ name }) => ({ label: `Launch ${name}`, href: paths.launch(name), icon: Play })),
    ),
    Search: text
      ? [
          {
            label: `Executions with the parameter “${text}”`,
            href: paths.executions({ parameter: text }),
            icon: ListFilter,
          },
        ]
      : [],
  };

  function go(href: string): void {
    onClose();
    const target = inSource(href, source);
    if (sourceOf(target) === source) router.push(target);
    else window.location.assign(target);
  }

  return (
    <Modal onClose={onClose} className="max-w-xl">
      <Dialog.Title className="sr-only">Search</Dialog.Title>
      <Command label="Search" shouldFilter={false} vimBindings={false} loop>
        <div className="flex items-center gap-2.5 border-b px-4">
          <Search className="text-muted" />
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            placeholder="A job, an id or a parameter's value"
            className="h-12 min-w-0 flex-1 text-base outline-none placeholder:text-muted"
          />
        </div>
        <Command.List className="max-h-[min(24rem,60dvh)] scroll-py-2 overflow-y-auto p-1.5">
          {Object.entries(groups)
            .filter(([, entries]) => entries.length > 0)
            .map(([heading, entries]) => (
              <Command.Group key={heading} heading={<p className="px-2.5 pt-2 pb-1 text-xs text-muted">{heading}</p>}>
                {entries.map(({ label, href, icon: Icon }) => (
                  <Command.Item
                    key={href}
                    value={href}
                    onSelect={() => go(href)}
                    className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 aria-selected:bg-hover"
                  >
                    <Icon className="text-muted" /> <span className="truncate">{label}</span>
                  </Command.Item>
                ))}
              </Command.Group>
            ))}
        </Command.List>
      </Command>
    </Modal>
  );
}
