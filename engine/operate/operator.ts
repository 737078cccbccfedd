import { findExecution } from '../repository/history/executions.ts';
import { patiently } from '../repository/patience.ts';
import { markAbandoned, requestStop, saveNote } from '../repository/recording/attempts.ts';
import { findLeases } from '../repository/recording/ownership.ts';
import type { JobExecution } from '../repository/repository.ts';
import type { BulkRequest } from '../views/actions.ts';
import type { Actor } from '../views/common.ts';
import type { ExecutionDetail } from '../views/execution.ts';
import { isRefusal, Refusal } from '../views/refusal.ts';
import { outcomesOf } from './bulk.ts';
import type { JobExplorer, JobOperator } from './contracts.ts';
import type { Launcher, LauncherParts } from './launcher.ts';
import { type Action, refusalOf } from './obstacles.ts';
import { correctSkipped, orderReplay } from './replay.ts';
import { confirmStartOver, orderToSkip, planRestart } from './restart-plan.ts';

export interface OperatorParts extends LauncherParts {
  launcher: Launcher;
  explorer: JobExplorer;
  /** For what goes wrong after an action has been taken. */
  onError(error: unknown): void;
}

const BY_PROGRAM: Actor = { name: 'program', via: 'library' };

export function createOperator(parts: OperatorParts): JobOperator {
  const { repository, registry, runners, explorer, admission, launcher } = parts;
  const shown = ({ id }: { id: number }): Promise<ExecutionDetail> => explorer.execution(id);

  const rowOf = async (id: number): Promise<JobExecution> => {
    const row = await findExecution(repository, id);
    if (!row) throw new Refusal('not-found', `There is no execution ${id}.`);
    return row;
  };

  /** Makes a conditional write. If it does not apply, the row as it then stands says why. */
  const change = async (action: Action, id: number, write: () => Promise<boolean>): Promise<void> => {
    while (!(await write())) {
      const refusal = refusalOf(action, await rowOf(id));
      if (refusal) throw refusal;
    }
  };

  const operator: JobOperator = {
    launch: async (job, request = {}, actor = BY_PROGRAM) => shown(await launcher.launch(job, request, actor)),
    planLaunch: (job, request = {}) => launcher.plan(job, request),
    preview: (job, request = {}) => launcher.preview(job, request),

    async stop(id, { force = false } = {}) {
      await change(force ? 'forceStop' : 'stop', id, () => requestStop(repository, id, force));
      runners.wake();
      await runners.recover(id);
      return shown({ id });
    },

    async stopAll() {
      const running = (await findLeases(repository)).filter(({ status }) => status !== 'STOPPING');
      return outcomesOf(
        running.map(({ id }) => id),
        operator.stop,
      );
    },

    async planRestart(id) {
      const row = await rowOf(id);
      const job = await registry
        .find(row.job)
        .catch((error: unknown) => (isRefusal(error) ? error : Promise.reject(error)));
      const plan = await planRestart(repository, row, isRefusal(job) ? JSON.parse(row.graph) : job.definition.graph);
      if (!isRefusal(job)) return plan;
      const startOver = { ...plan.startOver, obstacle: plan.startOver.obstacle ?? job.message };
      return { ...plan, obstacle: plan.obstacle ?? job.message, startOver };
    },

    async restart(id, { parameters = {}, skipFailedRecord, ...accepted } = {}, actor = BY_PROGRAM) {
      const row = await rowOf(id);
      const options = async (): Promise<object> => ({
        ...accepted,
        ...(skipFailedRecord && { skipRecords: await orderToSkip(repository, row) }),
      });
      return shown(await launcher.continue(row, parameters, { action: 'restart', options }, actor));
    },

    async startOver(id, { parameters = {}, acceptDuplicates } = {}, actor = BY_PROGRAM) {
      const row = await rowOf(id);
      const options = async (previous: JobExecution): Promise<object> => {
        if (!acceptDuplicates)
          await confirmStartOver(repository, previous, (await registry.find(row.job)).definition.graph);
        return {};
      };
      return shown(await launcher.continue(row, parameters, { action: 'startOver', options }, actor));
    },

    async abandon(id) {
      await admission.newestAttempt((await rowOf(id)).instanceId);
      await change('abandon', id, () => markAbandoned(repository, id));
      // The instance is closed whether or not its job still loads and its target still answers.
      await launcher.discard(await rowOf(id)).catch((cause: unknown) => {
        parts.onError(new Error(`Could not remove the temporary files or rows of execution ${id}.`, { cause }));
      });
      return shown({ id });
    },

    bulk: ({ action, ids }: BulkRequest, actor) =>
      outcomesOf(ids, (id) => (action === 'restart' ? operator.restart(id, {}, actor) : operator[action](id))),

    async setNote(id, note) {
      await saveNote(repository, id, note);
      return shown({ id });
    },

    waitForEnd: (id, signal) =>
      patiently(
        async () => {
          while ((await rowOf(id)).endedAt === null && !signal?.aborted) await runners.nextChange(id, signal);
          return shown({ id });
        },
        parts.onError,
        signal,
      ),

    correctSkipped: (id, skippedId, record) => correctSkipped(repository, id, skippedId, record),

    async replay(id, request, actor = BY_PROGRAM) {
      return shown(await launcher.replay(await orderReplay(repository, id, request), actor));
    },
  };
  return operator;
}
