'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { Skeleton } from '../ui/states.tsx';

// Recharts is the heaviest thing on any page, so the words and figures come first. A chart fills its parent.
const loading = (): ReactNode => <Skeleton className="h-full" />;

export const OutcomesChart = dynamic(async () => (await import('./outcomes-chart.tsx')).OutcomesChart, { loading });
export const ThroughputChart = dynamic(async () => (await import('./throughput-chart.tsx')).ThroughputChart, {
  loading,
});
export const TrendChart = dynamic(async () => (await import('./trend-chart.tsx')).TrendChart, { loading });
