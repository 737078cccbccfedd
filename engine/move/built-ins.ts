import type { JobDefinition } from '../define/job.ts';
import type { ConnectionsConfig } from '../views/connection.ts';
import { changeFeedJob } from './change-feed.ts';
import { Connections } from './connections.ts';
import { copyTable } from './copy-table.ts';
import { exportTable } from './export-table.ts';
import { importFile } from './import-file.ts';

const MAKERS: ((connections: Connections) => JobDefinition)[] = [copyTable, importFile, exportTable, changeFeedJob];

/** The jobs that come with Batchyard. A host lists them, and a runner runs them like any other. */
export function builtInJobs(config: ConnectionsConfig): JobDefinition[] {
  const connections = new Connections(config);
  return MAKERS.map((make) => make(connections));
}
