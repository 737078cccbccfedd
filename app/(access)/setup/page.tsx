import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { currentHost } from '@/lib/api/host.ts';
import { CredentialsForm } from '../credentials-form.tsx';

export const metadata: Metadata = { title: 'Set up' };

export default async function SetupPage(): Promise<ReactNode> {
  await connection();
  if (!(await currentHost().signIn.options()).needsSetup) redirect('/');
  return (
    <>
      <div>
        <h1 className="text-lg font-semibold tracking-tight">Set up the first admin</h1>
        <p className="mt-1 text-muted">You will sign in with these.</p>
      </div>
      <CredentialsForm isSetup next="/" />
    </>
  );
}
