import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { WorkersView } from './workers-view.tsx';

export const metadata: Metadata = { title: 'Workers' };

export default function WorkersPage(): ReactNode {
  return <WorkersView />;
}
