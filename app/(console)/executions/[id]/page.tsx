import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { type ExecutionRoute, executionId } from '@/lib/route-values.ts';
import { ExecutionView } from './execution-view.tsx';

export async function generateMetadata(route: ExecutionRoute): Promise<Metadata> {
  return { title: `Execution #${await executionId(route)}` };
}

export default async function ExecutionPage(route: ExecutionRoute): Promise<ReactNode> {
  return <ExecutionView id={await executionId(route)} />;
}
