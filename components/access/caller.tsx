'use client';

import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import type { Caller, Role } from '@/engine/views/access.ts';
import { roleObstacle } from '@/engine/views/roles.ts';
import { client } from '@/lib/client.ts';
import { EmptyState } from '../ui/empty-state.tsx';

const CallerContext = createContext<Caller | null>(null);

/** Starts from what the server knew when it sent the page, and notices a change of role. */
export function CallerProvider({ initial, children }: { initial: Caller; children: ReactNode }): ReactNode {
  const timing = { staleTime: 30_000, refetchInterval: 30_000 };
  const { data } = useQuery({ queryKey: ['me'], queryFn: client.session.me, initialData: initial, ...timing });
  return <CallerContext value={data}>{children}</CallerContext>;
}

export function useCaller(): Caller {
  const caller = use(CallerContext);
  if (!caller) throw new Error('useCaller needs a CallerProvider above it.');
  return caller;
}

/** Why the user's role is not enough, or null if it is. */
export function useRoleObstacle(needed: Role = 'operator'): string | null {
  return roleObstacle(useCaller().role, needed);
}

/** Shows its content only to a role that may have it. `what` begins the title, as in "Logs are". */
export function NeedsRole({ least, what, children }: { least: Role; what: string; children: ReactNode }): ReactNode {
  const { role } = useCaller();
  if (!roleObstacle(role, least)) return children;
  return (
    <EmptyState icon={Lock} title={`${what} for ${least}s`}>
      Your role is {role}. An admin can change it.
    </EmptyState>
  );
}
