import type { JobDefinition } from '../define/job.ts';
import type { ConnectionsConfig } from '../views/connection.ts';
import { Connections } from './connections.ts';

const MAKERS: ((connections: Connections) => JobDefinition)[] = [];

/** The jobs that come with Batchyard. A host lists them, and a runner runs them like any other. */
export function builtInJobs(config: ConnectionsConfig): JobDefinition[] {
  const connections = new Connections(config);
  return MAKERS.map((make) => make(connections));
}
