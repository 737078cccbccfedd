import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NeedsRole } from '@/components/access/caller.tsx';
import { MoveView } from './move-view.tsx';

export const metadata: Metadata = { title: 'Move data' };

export default function MovePage(): ReactNode {
  return (
    <NeedsRole least="operator" what="Moving data is">
      <MoveView />
    </NeedsRole>
  );
}
