import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ReferenceView } from './reference-view.tsx';

export const metadata: Metadata = { title: 'API reference' };

export default function ReferencePage(): ReactNode {
  return <ReferenceView />;
}
