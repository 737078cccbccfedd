import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { FilesView } from './files-view.tsx';

export const metadata: Metadata = { title: 'Files' };

export default function FilesPage(): ReactNode {
  return <FilesView />;
}
