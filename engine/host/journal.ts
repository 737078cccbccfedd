import type { Assignment, PreparedLaunch } from '../define/assignment.ts';
import { FatalError } from '../define/errors.ts';
import type { Journal, Outcome } from '../define/journal.ts';
import type { Redactor } from '../define/secrets.ts';
import { patiently } from '../repository/patience.ts';
import { endExecution } from '../repository/recording/endings.ts';
import { asStepOwner, lockResource } from '../repository/recording/ownership.ts';
import { partitionStates, reportPartitions, startPartition } from '../repository/recording/partitions.ts';
import { replayRecords, storeSkips } from '../repository/recording/skips.ts';
import { endStep, reportStep, settleClaim, startExecution, startStep } from '../repository/recording/steps.ts';
import type { Repository } from '../repository/repository.ts';
import type { RemoteCalls } from './remote/senders.ts';

/** The keys whose text is the engine's or the author's, and must stay as it is. */
const NOT_REDACTED = ['kind', 'phase', 'step', 'record'];

export interface StepHooks {
  /** The worker whose runner calls, unless it is the execution's own. */
  workerId?: string;
  liveWorkers(): Promise<{ id: string }[]>;
  beforeEnd(): Promise<void>;
  recover(executionId: number): Promise<void>;
  onError(error: unknown): void;
}

export interface JournalHooks extends StepHooks, RemoteCalls, Pick<Journal, 'setDeadline'> {
  stepBegan(executionId: number, stepId: number): void;
  stepEnded(stepId: number): void;
  ending(executionId: number): void;
  ended(executionId: number): void;
  launchChild(executionId: number, stepId: number, launch: PreparedLaunch): Promise<Assignment | { exitCode: string }>;
}

/** What a partition asks, which is all that a worker's runner may. */
export type StepJournal = Pick<
  Journal,
  'startPartition' | 'settleClaim' | 'confirmLease' | 'reportStep' | 'storeSkips' | 'lock' | 'endStep'
>;

export function redacted<End extends Outcome>(end: End, redactor: Redactor): End {
  return { ...end, exitCode: redactor.text(end.exitCode), failure: redactor.data(end.failure, NOT_REDACTED) };
}

/** The host's side of the journal: every secret is masked here, before anything is stored. */
export function createJournal(repository: Repository, redactor: Redactor, hooks: JournalHooks): Journal {
  const call = <T>(work: () => Promise<T>): Promise<T> => patiently(work, hooks.onError);
  const { setDeadline, sendPartition, recallPartitions, sendSlice } = hooks;
  const ofSteps = createStepJournal(repository, redactor, hooks);
  return {
    ...ofSteps,
    ...{ setDeadline, sendPartition, recallPartitions, sendSlice },
    launchChild: (id, stepId, launch) => call(() => hooks.launchChild(id, stepId, launch)),
    startExecution: (id) => call(() => startExecution(repository, id)),
    reportPartitions: (id, stepId, report) => call(() => reportPartitions(repository, id, stepId, report)),
    partitionStates: (_id, stepId) => call(() => partitionStates(repository, stepId)),
    replayRecords: (id, afterId, limit) => call(() => replayRecords(repository, id, afterId, limit)),

    async startStep(id, start) {
      const stepId = await call(() => startStep(repository, id, start));
      hooks.stepBegan(id, stepId);
      return stepId;
    },

    endStep(id, stepId, end) {
      hooks.stepEnded(stepId);
      return ofSteps.endStep(id, stepId, end);
    },

    async endExecution(id, end) {
      hooks.ending(id);
      await hooks.beforeEnd();
      await call(() =>
        endExecution(repository, id, { ...redacted(end, redactor), notices: redactor.data(end.notices) }),
      );
      hooks.ended(id);
    },
  };
}

export function createStepJournal(repository: Repository, redactor: Redactor, hooks: StepHooks): StepJournal {
  const call = <T>(work: () => Promise<T>): Promise<T> => patiently(work, hooks.onError);
  const masked = <Report extends { resumesAt: string | null }>(report: Report): Report => ({
    ...report,
    resumesAt: report.resumesAt && redactor.text(report.resumesAt),
  });
  return {
    confirmLease: (id, stepId) => call(() => asStepOwner(repository, id, stepId, async () => {})),
    settleClaim: (id, stepId, claim) => call(() => settleClaim(repository, id, stepId, claim)),
    reportStep: (id, stepId, report) => call(() => reportStep(repository, id, stepId, masked(report))),
    storeSkips: (id, stepId, seq, skips, limit) =>
      call(() => storeSkips(repository, id, stepId, seq, redactor.data(skips, NOT_REDACTED), limit)),

    startPartition: (id, order) =>
      call(async () => {
        const { workerId: worker = null } = hooks;
        // A worker takes a partition once at a time, so a row of its own is left from a call whose answer was lost.
        const alive =
          worker === null ? [] : (await hooks.liveWorkers()).map((each) => each.id).filter((each) => each !== worker);
        return startPartition(repository, id, order, { worker, alive });
      }),

    async endStep(id, stepId, end) {
      await hooks.beforeEnd();
      await call(() =>
        endStep(repository, id, stepId, { ...redacted(end, redactor), report: end.report && masked(end.report) }),
      );
    },

    async lock(id, resource, asker) {
      const tryLock = (): ReturnType<typeof lockResource> => call(() => lockResource(repository, id, resource, asker));
      let holder = await tryLock();
      if (holder.executionId !== id) holder = await hooks.recover(holder.executionId).then(tryLock);
      if (holder.executionId !== id)
        throw new FatalError(
          `Execution ${holder.executionId} is using ${resource}. Restart this one once that has ended.`,
        );
      if (holder.checkpointId === asker.checkpointId) return;
      throw new FatalError(
        holder.stepId === asker.stepId
          ? `Another partition writes ${resource} too. Put scope.partition.name into the path.`
          : `A step that runs beside this one writes ${resource} too. Give each a path of its own.`,
      );
    },
  };
}
