import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { type ExecutionRoute, executionId } from '@/lib/route-values.ts';
import { SkippedView } from './skipped-view.tsx';

export async function generateMetadata(route: ExecutionRoute): Promise<Metadata> {
  return { title: `Skipped records of #${await executionId(route)}` };
}

export default async function SkippedPage(route: ExecutionRoute): Promise<ReactNode> {
  return <SkippedView id={await executionId(route)} />;
}
