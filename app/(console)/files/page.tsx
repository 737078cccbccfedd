import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NeedsRole } from '@/components/access/caller.tsx';
import { FilesView } from './files-view.tsx';

export const metadata: Metadata = { title: 'Files' };

export default function FilesPage(): ReactNode {
  return (
    <NeedsRole least="operator" what="Files are">
      <FilesView />
    </NeedsRole>
  );
}
