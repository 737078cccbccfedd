import {
  ArrowLeftRight,
  Bell,
  Braces,
  CalendarClock,
  FolderOpen,
  History,
  LayoutDashboard,
  type LucideIcon,
  ScrollText,
  Server,
  Settings,
  Workflow,
} from 'lucide-react';
import type { Role } from '@/engine/views/access.ts';
import { roleObstacle } from '@/engine/views/roles.ts';
import { useUrlValue } from '@/lib/use-url-state.ts';
import { useCaller } from '../access/caller.tsx';

const NAVIGATION: { label: string; href: string; icon: LucideIcon; least?: Role }[] = [
  { label: 'Overview', href: '/', icon: LayoutDashboard },
  { label: 'Jobs', href: '/jobs', icon: Workflow },
  { label: 'Executions', href: '/executions', icon: History },
  { label: 'Workers', href: '/workers', icon: Server },
  { label: 'Schedules', href: '/schedules', icon: CalendarClock },
  { label: 'Alerts', href: '/alerts', icon: Bell },
  { label: 'Move data', href: '/move', icon: ArrowLeftRight, least: 'operator' },
  { label: 'Files', href: '/files', icon: FolderOpen, least: 'operator' },
  { label: 'Audit', href: '/audit', icon: ScrollText, least: 'admin' },
  { label: 'Settings', href: '/settings', icon: Settings, least: 'admin' },
  { label: 'API reference', href: '/reference', icon: Braces },
];

const OWN_JOBS_ONLY = ['/schedules', '/workers', '/move', '/files'];

/** The pages that the user's role may open. The sidebar, the phone's menu and the command palette all show them. */
export function useNavigation(): typeof NAVIGATION {
  const { role } = useCaller();
  const source = useUrlValue('source');
  return NAVIGATION.filter(
    ({ href, least = 'viewer' }) => !roleObstacle(role, least) && !(source && OWN_JOBS_ONLY.includes(href)),
  );
}
