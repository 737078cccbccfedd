import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OverviewView } from './_overview/overview-view.tsx';

export const metadata: Metadata = { title: 'Overview' };

export default function OverviewPage(): ReactNode {
  return <OverviewView />;
}
