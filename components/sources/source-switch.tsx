'use client';

import { useQuery } from '@tanstack/react-query';
import { Boxes, ChevronsUpDown, Leaf } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/lib/queries.ts';
import { inSource } from '@/lib/source.ts';
import { useUrlValue } from '@/lib/use-url-state.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';

const OWN = 'Batchyard’s jobs';

export function SourceSwitch(): ReactNode {
  const current = useUrlValue('source');
  const sources = useQuery(queries.sources()).data?.items ?? [];
  if (sources.length === 0 && !current) return null;
  const open = (name?: string) => (): void => window.location.assign(inSource('/', name));
  const trigger = (
    <Button aria-label={`Source: ${current ?? OWN}`} className="justify-start gap-2.5 border-line px-2">
      {current ? <Leaf className="text-good" /> : <Boxes className="text-muted" />}
      <span className="truncate">{current ?? OWN}</span>
      <ChevronsUpDown className="ml-auto size-3.5 text-muted" />
    </Button>
  );
  return (
    <Menu align="start" trigger={trigger}>
      <MenuItem icon={Boxes} onSelect={open()}>
        {OWN}
      </MenuItem>
      {sources.map(({ name, control, problem }) => (
        <MenuItem key={name} icon={Leaf} onSelect={open(name)}>
          {name} {problem && <Badge tone="bad">Unreachable</Badge>}
          <p className="text-xs text-muted">Spring Batch{!control && ', read-only'}</p>
        </MenuItem>
      ))}
    </Menu>
  );
}
