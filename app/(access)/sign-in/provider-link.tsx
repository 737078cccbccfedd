'use client';

import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button.tsx';

export function ProviderLink({ label, href }: { label: string; href: string }): ReactNode {
  return (
    <>
      <a href={href} className={buttonClass({ className: 'h-9' })}>
        <Building2 /> Continue with {label}
      </a>
      <p className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t before:border-line after:flex-1 after:border-t after:border-line">
        or
      </p>
    </>
  );
}
