'use client';

import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Execution } from '@/engine/views/execution.ts';
import { Button, type ButtonLook } from '../ui/button.tsx';
import { StartOverDialog } from './start-over-dialog.tsx';

export function StartOverButton({
  execution,
  children = 'Start over…',
  ...look
}: { execution: Execution; children?: ReactNode } & ButtonLook): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} obstacle={execution.obstacles.startOver} onClick={() => setOpen(true)}>
        <Undo2 /> {children}
      </Button>
      {open && <StartOverDialog execution={execution} onClose={() => setOpen(false)} />}
    </>
  );
}
