import { FolderOpen, History, LayoutDashboard, type LucideIcon, Workflow } from 'lucide-react';

/** The sidebar, the phone's menu and the command palette all show this list. */
export const NAVIGATION: { label: string; href: string; icon: LucideIcon }[] = [
  { label: 'Overview', href: '/', icon: LayoutDashboard },
  { label: 'Jobs', href: '/jobs', icon: Workflow },
  { label: 'Executions', href: '/executions', icon: History },
  { label: 'Files', href: '/files', icon: FolderOpen },
];
