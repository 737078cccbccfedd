import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { type JobRoute, jobName } from '@/lib/route-values.ts';
import { JobView } from './job-view.tsx';

export async function generateMetadata(route: JobRoute): Promise<Metadata> {
  return { title: await jobName(route) };
}

export default async function JobPage(route: JobRoute): Promise<ReactNode> {
  return <JobView name={await jobName(route)} />;
}
