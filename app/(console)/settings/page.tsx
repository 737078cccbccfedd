import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NeedsRole } from '@/components/access/caller.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Retention } from './retention.tsx';
import { Tokens } from './tokens.tsx';
import { Users } from './users.tsx';

export const metadata: Metadata = { title: 'Settings' };

export default function SettingsPage(): ReactNode {
  return (
    <Page title="Settings" description="Who may come in, what they may do, and how long history is kept.">
      <NeedsRole least="admin" what="Settings are">
        <Users />
        <Tokens />
        <Retention />
      </NeedsRole>
    </Page>
  );
}
