import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NeedsRole } from '@/components/access/caller.tsx';
import { Page } from '@/components/ui/page.tsx';
import { AuditView } from './audit-view.tsx';

export const metadata: Metadata = { title: 'Audit' };

export default function AuditPage(): ReactNode {
  return (
    <Page title="Audit" description="Who did what, when, and through what. Newest first.">
      <NeedsRole least="admin" what="The audit trail is">
        <AuditView />
      </NeedsRole>
    </Page>
  );
}
