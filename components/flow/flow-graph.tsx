'use client';

import dynamic from 'next/dynamic';
import { Skeleton } from '../ui/states.tsx';

export const FlowGraph = dynamic(async () => (await import('./flow-drawing.tsx')).FlowDrawing, {
  loading: () => <Skeleton className="h-28.5 rounded-none" />,
});
