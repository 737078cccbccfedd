import type { Endpoint } from '../endpoint.ts';
import { actionEndpoints } from './actions.ts';
import { adminEndpoints } from './admin.ts';
import { connectionEndpoints } from './connections.ts';
import { executionEndpoints } from './executions.ts';
import { fileEndpoints } from './files.ts';
import { jobEndpoints } from './jobs.ts';
import { scheduleEndpoints } from './schedules.ts';
import { serverEndpoints } from './server.ts';
import { signInEndpoints } from './sign-in.ts';
import { skippedEndpoints } from './skipped.ts';
import { sourceEndpoints } from './sources.ts';
import { upkeepEndpoints } from './upkeep.ts';

/** The whole API, under the headings of its reference. */
export const sections: Record<string, Endpoint[]> = {
  Jobs: jobEndpoints,
  Executions: executionEndpoints,
  Actions: actionEndpoints,
  'Skipped records': skippedEndpoints,
  Schedules: scheduleEndpoints,
  'Alerts, retention and metrics': upkeepEndpoints,
  'Spring Batch sources': sourceEndpoints,
  Files: fileEndpoints,
  Connections: connectionEndpoints,
  'Sign-in': signInEndpoints,
  'Users, tokens and audit': adminEndpoints,
  Server: serverEndpoints(() => sections),
};

export const endpoints: Endpoint[] = Object.values(sections).flat();
