import { setTimeout as sleep } from 'node:timers/promises';
import { outcomesOf } from '../../operate/bulk.ts';
import type { JobExplorer, JobOperator } from '../../operate/contracts.ts';
import { Refusal } from '../../views/refusal.ts';
import { NOT_RECORDED } from '../../views/source-names.ts';
import type { Looking } from '../explore/explorer.ts';
import type { Database } from '../tables/database.ts';
import { searchExecutions } from '../tables/search.ts';
import { Launcher } from './launcher.ts';
import { NO_FORCE, NO_START_OVER } from './obstacles.ts';
import { planRestart } from './restart-plan.ts';
import { abandon, requestStop } from './rows.ts';

const POLL_MS = 500;
const MOST_RUNNING = 10_000;

const refuse = (message: string) => (): Promise<never> => Promise.reject(new Refusal('invalid-request', message));

export function springOperator(
  database: Database,
  looking: Looking,
  explorer: JobExplorer,
  outputFolder: string,
): JobOperator {
  const launcher = new Launcher(database, outputFolder);
  const operator: JobOperator = {
    launch: async (job, request = {}) => explorer.execution(await launcher.launch(job, request)),
    planLaunch: (job, request = {}) => launcher.plan(job, request),
    planRestart: (id) => looking((look) => planRestart(look, id)),
    async restart(id, { parameters = {}, skipFailedRecord } = {}) {
      if (skipFailedRecord) throw new Refusal('invalid-request', 'Spring Batch does not record which record failed.');
      return explorer.execution(await launcher.restart(id, parameters));
    },
    async stop(id, { force } = {}) {
      if (force) throw new Refusal('invalid-request', NO_FORCE);
      await requestStop(database, id);
      return explorer.execution(id);
    },
    async stopAll() {
      const rows = await database.read((tables) =>
        searchExecutions(tables, { status: ['STARTING', 'STARTED'] }, MOST_RUNNING),
      );
      return operator.bulk({ action: 'stop', ids: rows.map(({ id }) => id) });
    },
    abandon: (id) => abandon(database, id).then(() => explorer.execution(id)),
    bulk: ({ action, ids }) => outcomesOf(ids, (id) => operator[action](id)),
    async waitForEnd(id, signal) {
      for (;;) {
        const execution = await explorer.execution(id);
        if (execution.endedAt || signal?.aborted) return execution;
        await sleep(POLL_MS);
      }
    },
    preview: refuse("Only the Java code can read this job's input."),
    startOver: refuse(NO_START_OVER),
    setNote: refuse(NOT_RECORDED.notes),
    correctSkipped: refuse(NOT_RECORDED.skipped),
    replay: refuse(NOT_RECORDED.skipped),
  };
  return operator;
}
