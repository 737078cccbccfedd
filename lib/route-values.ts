import { notFound } from 'next/navigation';

export interface JobRoute {
  params: Promise<{ name: string }>;
}

export interface ExecutionRoute {
  params: Promise<{ id: string }>;
}

export async function jobName({ params }: JobRoute): Promise<string> {
  return decodeURIComponent((await params).name);
}

export async function executionId({ params }: ExecutionRoute): Promise<number> {
  const { id } = await params;
  return /^[1-9]\d{0,9}$/.test(id) ? Number(id) : notFound();
}
