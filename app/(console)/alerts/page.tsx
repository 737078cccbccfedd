import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page } from '@/components/ui/page.tsx';
import { AlertList } from './alert-list.tsx';
import { Receivers } from './receivers.tsx';

export const metadata: Metadata = { title: 'Alerts' };

export default function AlertsPage(): ReactNode {
  return (
    <Page
      title="Alerts"
      description="What went wrong, and who has been told. Alerts that come together are sent as one message."
    >
      <AlertList />
      <Receivers />
    </Page>
  );
}
