import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { JobsView } from './jobs-view.tsx';

export const metadata: Metadata = { title: 'Jobs' };

export default function JobsPage(): ReactNode {
  return <JobsView />;
}
