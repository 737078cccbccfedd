import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NeedsRole } from '@/components/access/caller.tsx';
import { type JobRoute, jobName } from '@/lib/route-values.ts';
import { LaunchView } from './launch-view.tsx';

export async function generateMetadata(route: JobRoute): Promise<Metadata> {
  return { title: `Launch ${await jobName(route)}` };
}

export default async function LaunchPage(route: JobRoute): Promise<ReactNode> {
  return (
    <NeedsRole least="operator" what="Launching is">
      <LaunchView name={await jobName(route)} />
    </NeedsRole>
  );
}
