import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SchedulesView } from './schedules-view.tsx';

export const metadata: Metadata = { title: 'Schedules' };

export default function SchedulesPage(): ReactNode {
  return <SchedulesView />;
}
