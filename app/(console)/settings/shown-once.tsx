import type { ReactNode } from 'react';
import { Callout } from '@/components/ui/callout.tsx';
import { CodeBlock } from '@/components/ui/code.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';

interface ShownOnceProps {
  title: string;
  description: ReactNode;
  what: 'password' | 'token';
  secret: string;
  onClose: () => void;
}

export function ShownOnce({ what, secret, ...dialog }: ShownOnceProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <CodeBlock text={secret} label={`the ${what}`} />
      <Callout tone="warn">Copy the {what} now. Only its hash is kept, so it cannot be shown again.</Callout>
    </Dialog>
  );
}
