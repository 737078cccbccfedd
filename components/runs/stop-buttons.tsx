'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import type { Execution } from '@/engine/views/execution.ts';
import { client } from '@/lib/client.ts';
import { queries } from '@/lib/queries.ts';
import { useRoleObstacle } from '../access/caller.tsx';
import { Button, type ButtonLook } from '../ui/button.tsx';
import { BulkDialog } from './bulk-dialog.tsx';

/** Does not ask first, since a stop loses nothing. */
export function StopButton({ execution, ...look }: { execution: Execution } & ButtonLook): ReactNode {
  const stop = useMutation({
    mutationFn: () => client.operator.stop(execution.id),
    onError: (error) => toast.error(error.message),
  });
  return (
    <Button {...look} obstacle={execution.obstacles.stop} busy={stop.isPending} onClick={() => stop.mutate()}>
      <Square /> Stop
    </Button>
  );
}

export function StopAllButton(): ReactNode {
  const { data: overview } = useQuery(queries.overview());
  const running = overview ? [...overview.running, ...overview.waiting] : [];
  const obstacles = running.map(({ obstacles }) => obstacles.stop);
  const obstacle = obstacles.includes(null) ? null : (obstacles[0] ?? 'Nothing is running.');
  const [asked, setAsked] = useState<Execution[] | null>(null);
  return (
    <>
      <Button obstacle={useRoleObstacle() ?? obstacle} onClick={() => setAsked(running)}>
        <Square /> Stop all
      </Button>
      {asked && (
        <BulkDialog action="stop" executions={asked} run={client.operator.stopAll} onClose={() => setAsked(null)} />
      )}
    </>
  );
}
