import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ExecutionsView } from './executions-view.tsx';

export const metadata: Metadata = { title: 'Executions' };

export default function ExecutionsPage(): ReactNode {
  return <ExecutionsView />;
}
