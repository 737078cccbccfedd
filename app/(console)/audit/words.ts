import type { AuditEntry } from '@/engine/views/access.ts';

export const ACTIONS: Record<AuditEntry['action'], string> = {
  launch: 'Launch',
  preview: 'Preview',
  stop: 'Stop',
  restart: 'Restart',
  'start-over': 'Start over',
  abandon: 'Abandon',
  note: 'Note',
  'correct-record': 'Correct a record',
  replay: 'Replay',
  upload: 'Upload',
  download: 'Download',
  'delete-upload': 'Delete an upload',
  'sign-in': 'Sign in',
  'sign-out': 'Sign out',
  'add-user': 'Add a user',
  'change-user': 'Change a role',
  'set-password': 'Set a password',
  'remove-user': 'Remove a user',
  'create-token': 'Create a token',
  'revoke-token': 'Revoke a token',
  denied: 'Beyond their role',
};

export const INTERFACES: Record<string, string> = { console: 'Console', api: 'API', cli: 'Command line' };
