import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { type ExecutionRoute, executionId, type JobRoute, jobName } from '@/lib/route-values.ts';
import { ScheduleView } from './schedule-view.tsx';

export async function generateMetadata(route: JobRoute): Promise<Metadata> {
  return { title: `Schedule of ${await jobName(route)}` };
}

export default async function SchedulePage(route: JobRoute & ExecutionRoute): Promise<ReactNode> {
  return <ScheduleView job={await jobName(route)} id={await executionId(route)} />;
}
