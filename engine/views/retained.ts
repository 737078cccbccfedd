// No zod here, so that the console and the CLI can use it.
import type { Retained } from './retention.ts';

/** What retention can remove, in words. `unit` is what its report counts. */
export const RETAINED: Record<Retained, { label: string; unit: string; byCount: boolean }> = {
  logs: { label: 'Logs', unit: 'log line', byCount: true },
  samples: { label: 'Chart samples', unit: 'step chart', byCount: true },
  skipped: { label: 'Skipped records', unit: 'skipped record', byCount: true },
  executions: { label: 'Executions', unit: 'execution', byCount: true },
  uploads: { label: 'Uploads', unit: 'upload', byCount: true },
  firings: { label: 'Firings', unit: 'firing', byCount: false },
  alerts: { label: 'Alerts', unit: 'alert', byCount: false },
};
