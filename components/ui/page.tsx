import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from './link.tsx';

interface PageProps {
  title: ReactNode;
  /** Stands beside the title, as a status does. */
  badge?: ReactNode;
  description?: ReactNode;
  /** The pages above this one. */
  trail?: { label: string; href: string }[];
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, badge, description, trail, actions, children }: PageProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-[88rem] flex-col gap-4 px-4 pt-5 pb-12 md:px-7 md:pt-6">
      <header className="mb-1 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-[1_1_16rem]">
          {trail && (
            <nav aria-label="Breadcrumbs" className="mb-1.5 flex flex-wrap items-center gap-1 text-xs text-muted">
              {trail.map(({ label, href }) => (
                <Link key={href} href={href} className="flex items-center gap-1 hover:text-ink">
                  {label} <ChevronRight className="size-3" />
                </Link>
              ))}
            </nav>
          )}
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
            {badge}
          </div>
          {description && <div className="mt-1 text-muted">{description}</div>}
        </div>
        {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
