'use client';

import { RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Execution } from '@/engine/views/execution.ts';
import { Button, type ButtonLook } from '../ui/button.tsx';
import { RestartDialog } from './restart-dialog.tsx';

interface RestartButtonProps extends ButtonLook {
  execution: Execution;
  intent?: 'skip' | 'mend';
  children?: ReactNode;
}

/** Opens the restart plan. */
export function RestartButton({ execution, intent, children, ...look }: RestartButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} obstacle={execution.obstacles.restart} onClick={() => setOpen(true)}>
        {children ?? (
          <>
            <RotateCw /> Restart…
          </>
        )}
      </Button>
      {open && <RestartDialog execution={execution} intent={intent} onClose={() => setOpen(false)} />}
    </>
  );
}
