import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JobDefinition } from '../define/job.ts';
import type { Values } from '../define/scope.ts';
import { type Engine, openEngine } from '../host/engine.ts';
import type { RestartRequest } from '../views/actions.ts';
import type { Page } from '../views/common.ts';
import type { ExecutionDetail, LogLine } from '../views/execution.ts';
import type { SkippedRecord } from '../views/skipped.ts';

/** An execution that has ended, as the API shows it, with all its skipped records and log lines. */
export type RunResult = ExecutionDetail & { skipped: SkippedRecord[]; logs: LogLine[] };

export interface TestEngine extends Engine {
  /** Launches and waits. Like `batchyard run`, it resumes an instance that failed or stopped. */
  run(job: JobDefinition | string, parameters?: Values): Promise<RunResult>;
  restart(execution: { id: number }, request?: RestartRequest): Promise<RunResult>;
  /** Waits for an execution that the operator has begun. */
  result(execution: { id: number }): Promise<RunResult>;
}

/** An engine for these jobs, in this process, on a repository of its own that `close` removes. */
export async function openTestEngine(
  jobs: readonly JobDefinition[],
  options: { databaseUrl?: string } = {},
): Promise<TestEngine> {
  const data = await mkdtemp(join(tmpdir(), 'batchyard-'));
  // Given in full, so that a test can never reach the repository that the environment names.
  const databaseUrl = options.databaseUrl ?? `sqlite:${join(data, 'repository.db')}`;
  const engine = await openEngine({ jobs, data, databaseUrl });
  const { operator, explorer } = engine;

  const result = async ({ id }: { id: number }): Promise<RunResult> => {
    await operator.waitForEnd(id);
    const skipped = await everyItem((after) => explorer.skipped(id, { limit: 200, after }));
    const logs = await everyItem((after) => explorer.logs(id, { limit: 1000, after }));
    return { ...(await explorer.execution(id)), skipped, logs };
  };
  return {
    ...engine,
    result,
    run: async (job, parameters = {}) =>
      result(await operator.launch(typeof job === 'string' ? job : job.name, { parameters })),
    restart: async ({ id }, request) => result(await operator.restart(id, request)),
    close: async () => {
      await engine.close();
      await rm(data, { recursive: true, force: true });
    },
  };
}

async function everyItem<Item>(fetchPage: (after: string | undefined) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  for (let page = await fetchPage(undefined); ; page = await fetchPage(page.next)) {
    items.push(...page.items);
    if (page.next === null) return items;
  }
}
