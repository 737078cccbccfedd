'use client';

import { type QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Toaster } from 'sonner';
import { createQueryClient } from '@/lib/query-client.ts';

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState<QueryClient>(createQueryClient);
  return (
    <QueryClientProvider client={client}>
      <Tooltip.Provider delayDuration={200}>{children}</Tooltip.Provider>
      <Toaster
        toastOptions={{
          unstyled: true,
          className:
            'flex w-full items-center gap-2.5 rounded-lg border bg-raised px-3.5 py-3 font-sans text-sm wrap-anywhere shadow-float',
          classNames: { success: '[&_svg]:text-good', error: '[&_svg]:text-bad' },
        }}
      />
    </QueryClientProvider>
  );
}
