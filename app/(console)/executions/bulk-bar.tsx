import { Ban, RotateCw, Square, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRoleObstacle } from '@/components/access/caller.tsx';
import { BulkDialog } from '@/components/runs/bulk-dialog.tsx';
import { Button } from '@/components/ui/button.tsx';
import type { BulkRequest } from '@/engine/views/actions.ts';
import type { Execution } from '@/engine/views/execution.ts';
import { client } from '@/lib/client.ts';

const ACTIONS = [
  { action: 'stop', word: 'Stop', icon: Square, none: 'None of these is running.' },
  { action: 'restart', word: 'Restart', icon: RotateCw, none: 'None of these can be restarted.' },
  { action: 'abandon', word: 'Abandon', icon: Ban, none: 'None of these can be abandoned.' },
] as const;

/** Floats over the list, so that selecting a row moves nothing. */
export function BulkBar({ selected, onClear }: { selected: Execution[]; onClear: () => void }): ReactNode {
  const [asked, setAsked] = useState<{ action: BulkRequest['action']; executions: Execution[] } | null>(null);
  const barred = useRoleObstacle();
  return (
    <>
      {selected.length > 0 && (
        <section
          aria-label="Selected executions"
          className="sticky bottom-5 z-20 mx-auto flex animate-appear items-center gap-1.5 rounded-xl border border-line-strong bg-raised py-2 pr-2 pl-3.5 shadow-float"
        >
          <span className="mr-1.5 font-medium whitespace-nowrap tabular-nums">{selected.length} selected</span>
          {ACTIONS.map(({ action, word, icon: Icon, none }) => (
            <Button
              key={action}
              size="sm"
              obstacle={barred ?? (selected.every(({ obstacles }) => obstacles[action]) ? none : null)}
              onClick={() => setAsked({ action, executions: selected })}
            >
              <Icon className="max-sm:hidden" /> {word}
            </Button>
          ))}
          <Button variant="ghost" size="icon-sm" aria-label="Clear the selection" onClick={onClear}>
            <X />
          </Button>
        </section>
      )}
      {asked && (
        <BulkDialog
          {...asked}
          run={() => client.operator.bulk({ action: asked.action, ids: asked.executions.map(({ id }) => id) })}
          onClose={(acted) => {
            setAsked(null);
            if (acted) onClear();
          }}
        />
      )}
    </>
  );
}
