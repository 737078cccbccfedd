import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { type JobRoute, jobName } from '@/lib/route-values.ts';
import { LaunchView } from './launch-view.tsx';

export async function generateMetadata(route: JobRoute): Promise<Metadata> {
  return { title: `Launch ${await jobName(route)}` };
}

export default async function LaunchPage(route: JobRoute): Promise<ReactNode> {
  return <LaunchView name={await jobName(route)} />;
}
