'use client';

import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { cn } from '@/lib/cn.ts';
import { Button, buttonClass } from './button.tsx';
import { ActionError } from './callout.tsx';

/** A modal box, open for as long as it is rendered. It gives the focus back to where it was. */
export function Modal({
  onClose,
  className,
  children,
}: {
  onClose: () => void;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex items-start justify-center bg-scrim p-3 sm:pt-[9dvh]">
          <Primitive.Content
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener?.focus()}
            className={cn(
              'relative flex max-h-full w-full max-w-md animate-appear flex-col overflow-clip rounded-xl border bg-surface shadow-float outline-none',
              className,
            )}
          >
            {children}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

interface DialogProps {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  onClose: () => void;
  /** The main button. Without it the dialog only informs. */
  confirm?: { label: string; run: () => void; danger?: boolean; obstacle?: string | null };
  /** The mutation that `confirm` starts. */
  state?: { isPending: boolean; error: Error | null };
  otherAction?: ReactNode;
  children?: ReactNode;
}

export function Dialog({
  title,
  description,
  wide,
  onClose,
  confirm,
  state,
  otherAction,
  children,
}: DialogProps): ReactNode {
  return (
    <Modal onClose={onClose} className={cn(wide && 'max-w-2xl')}>
      <Primitive.Close
        aria-label="Close"
        className={buttonClass({ variant: 'ghost', size: 'icon-sm', className: 'absolute top-3 right-3' })}
      >
        <X />
      </Primitive.Close>
      <form
        noValidate
        className="flex min-h-0 flex-col"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          confirm?.run();
        }}
      >
        <div className="px-5 pt-4 pb-3 wrap-anywhere">
          <Primitive.Title className="pr-8 text-base font-semibold">{title}</Primitive.Title>
          {description && <div className="mt-1 text-soft">{description}</div>}
        </div>
        <div className="flex flex-col gap-4 overflow-y-auto px-5 pt-1 pb-5 *:shrink-0 empty:pb-1">{children}</div>
        <div className="flex flex-col gap-3 border-t bg-sunken px-5 py-3">
          <ActionError error={state?.error ?? null} />
          <div className="flex flex-wrap justify-end gap-2">
            <Button onClick={onClose}>{confirm ? 'Cancel' : 'Done'}</Button>
            {otherAction}
            {confirm && (
              <Button
                type="submit"
                variant={confirm.danger ? 'danger' : 'primary'}
                obstacle={confirm.obstacle}
                busy={state?.isPending}
              >
                {confirm.label}
              </Button>
            )}
          </div>
        </div>
      </form>
    </Modal>
  );
}
