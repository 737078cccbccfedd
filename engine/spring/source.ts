import { join } from 'node:path';
import type { JobExplorer, JobOperator } from '../operate/contracts.ts';
import type { ExecutionDetail } from '../views/execution.ts';
import type { MarkFailedRequest, Source, SourceDetail } from '../views/source.ts';
import type { SpringSourceConfig } from '../views/spring-config.ts';
import { springOperator } from './control/operator.ts';
import { markFailed } from './control/rows.ts';
import { type Looking, springExplorer } from './explore/explorer.ts';
import { Sampler } from './explore/sampler.ts';
import { Database } from './tables/database.ts';
import { missingIndexes } from './tables/indexes.ts';
import { findExecution } from './tables/search.ts';
import { type Watched, watched } from './watched.ts';

/** An attached Spring Batch repository. */
export interface SpringSource {
  name: string;
  explorer: JobExplorer;
  operator: JobOperator;
  watched: Watched;
  markFailed(id: number, request: MarkFailedRequest): Promise<ExecutionDetail>;
  /** Null if there is no such execution. */
  jobOf(id: number): Promise<string | null>;
  /** Asks the database nothing. */
  summary(): Source;
  detail(): Promise<SourceDetail>;
  close(): Promise<void>;
}

/** Connects only when it is first used. The output of the commands that it runs goes under `dataFolder`. */
export function attachSpring(name: string, config: SpringSourceConfig, dataFolder: string): SpringSource {
  const database = new Database(name, config);
  const sampler = new Sampler();
  const looking: Looking = (work) => database.read((tables) => work({ database, tables, sampler }));
  const explorer = springExplorer(looking);
  const summary = (): Source => ({
    name,
    control: config.control,
    timeZone: config.timeZone,
    problem: database.problem,
  });
  return {
    name,
    explorer,
    operator: springOperator(database, looking, explorer, join(dataFolder, 'spring', name)),
    watched: watched(name, looking),
    markFailed: (id, { lastSignOfLife }) => markFailed(database, id, lastSignOfLife).then(() => explorer.execution(id)),
    jobOf: (id) => database.read(async (tables) => (await findExecution(tables, id))?.job ?? null),
    summary,
    detail: () =>
      database.read(async (tables) => ({
        ...summary(),
        problem: null,
        version: tables.version,
        database: tables.dialect,
        missingIndexes: await missingIndexes(tables),
      })),
    close: () => database.close(),
  };
}
