import type { Awaitable } from '../define/awaitable.ts';
import { type Checkpoint, loadCheckpoint, NO_COUNTS, sumCounters } from '../define/checkpoint.ts';
import type { OpenTransaction, TargetDatabase } from '../define/database.ts';
import type { StepReport } from '../define/journal.ts';
import { stillCurrent } from '../define/saved-context.ts';
import type { Writer } from '../define/writer.ts';
import type { Counters } from '../views/common.ts';
import { claimAgain, claimCheckpoint } from './claim.ts';
import type { Commit, NewCommit } from './commit.ts';
import { unwrap } from './failure.ts';
import { Reporter } from './reporter.ts';
import { isTransient, type Retrier } from './retry.ts';
import type { StepRun } from './step-run.ts';

/** What a step writes to. A tasklet has a `database` or nothing. */
export type Target = Pick<Writer<unknown>, 'database' | 'repeats' | 'stages' | 'position' | 'rewind' | 'sync'>;

/** Without a database there is no transaction, and nothing to undo in one. */
const NO_TRANSACTION: OpenTransaction<unknown> = { tx: undefined, savepoint: (work) => work() };

/** Owns a step's checkpoint: claims it, moves it on with each commit, and keeps the repository informed. */
export class Committer {
  rollbacks = 0;
  /** Says where a reader's position lies. */
  describe: (position: unknown) => string | undefined = () => undefined;
  /** Hears of a reader's position once the target and the repository both have it. */
  onStored: (position: unknown) => void = () => {};
  readonly #step: StepRun;
  #target: Target = {};
  #claimed: { last: Commit; reporter: Reporter; earlierCounts: Counters } | undefined;
  #uncertain = false;

  constructor(step: StepRun) {
    this.#step = step;
  }

  get last(): Commit {
    return this.#state.last;
  }

  /** The last commit that a restart is sure to find, if the step got as far as its claim. */
  get durable(): Commit | undefined {
    return this.#claimed?.reporter.durable;
  }

  /** The target may hold a commit of which this attempt never heard. */
  get uncertain(): boolean {
    return this.#uncertain;
  }

  get database(): TargetDatabase<unknown> | undefined {
    return this.#target.database;
  }

  /** Over all attempts. */
  get totals(): Counters {
    if (this.#step.partitionCounts) return this.#step.partitionCounts;
    if (!this.#claimed) return this.#step.earlier?.counts ?? NO_COUNTS;
    return sumCounters([this.#claimed.earlierCounts, this.countersAt(this.last)]);
  }

  get #state(): { last: Commit; reporter: Reporter } {
    if (!this.#claimed) throw new Error('The checkpoint has not been claimed.');
    return this.#claimed;
  }

  /** Finished files are on disk, and in a restart they are not even open. */
  get #openFiles(): Target | undefined {
    return this.last.checkpoint.phase === 'working' ? this.#target : undefined;
  }

  get exactlyOnce(): boolean {
    const { database, rewind, repeats } = this.#target;
    return Boolean(database ?? rewind) && !repeats;
  }

  /** Takes the checkpoint over from earlier attempts, and brings the step's memory to where they left it. */
  async claim(target: Target): Promise<Checkpoint> {
    const step = this.#step;
    const { journal } = step.run.environment;
    const { executionId } = step.run.assignment;
    this.#target = target;
    const { seq, state } = await claimCheckpoint(step, target.database);
    const inherited = state === null ? undefined : loadCheckpoint(state);
    const earlierCounts = await journal.settleClaim(executionId, step.id, {
      seq,
      checkpoint: state,
      guarantee: this.exactlyOnce ? 'exactly-once' : 'at-least-once',
      inTarget: target.database !== undefined,
    });

    const start = { records: 0, skips: 0, phase: 'working', state: {}, context: {} } as const;
    const checkpoint: Checkpoint = { ...start, ...inherited, stepId: step.id, counters: NO_COUNTS };
    if (inherited)
      step.memory.resumeFrom(inherited, stillCurrent(inherited, step.session.checkpointId, step.run.contextChanges));
    step.exitCode = checkpoint.exitCode ?? step.exitCode;
    const last: Commit = { seq, checkpoint, text: state, memory: step.memory.snapshot(), progress: null };
    const reporter = new Reporter(last, {
      sync: async () => target.sync?.(),
      send: async (commit) => {
        await journal.reportStep(executionId, step.id, this.report(commit, false));
        if (commit.checkpoint.reader !== undefined) this.onStored(commit.checkpoint.reader);
      },
    });
    this.#claimed = { last, reporter, earlierCounts };
    return checkpoint;
  }

  /**
   * Runs `work` and commits the checkpoint that it gives, as one. A failed attempt is rolled back, with the memory and
   * any file, and then retried or thrown. `failure` is that of an attempt which the caller has already made.
   */
  async commit(
    work: (open: OpenTransaction<unknown>) => Promise<NewCommit>,
    retrier: Retrier,
    failure?: { error: unknown },
  ): Promise<void> {
    const { memory } = this.#step;
    const before = { memory: memory.snapshot(), position: this.#openFiles?.position?.() };
    if (failure) await retrier.backOff(failure.error, 1, 'write');
    for (let attempt = failure ? 2 : 1; ; attempt++) {
      const made: { commit?: NewCommit } = {};
      try {
        await this.#transact(async (open) => {
          made.commit = await work(open);
          return made.commit.text;
        });
      } catch (error) {
        const unsure = this.database !== undefined && (made.commit !== undefined || isTransient(unwrap(error)));
        if (!unsure || (await this.claimAgain()) === this.last.seq) {
          this.rollbacks++;
          memory.restore(before.memory);
          await this.#openFiles?.rewind?.(before.position);
          await retrier.backOff(isTransient(unwrap(error)) && this.database ? unwrap(error) : error, attempt, 'write');
          continue;
        }
      }
      this.accept(made.commit as NewCommit);
      // Without exactly once, waiting here is what keeps a repeat to one chunk.
      if (!this.database && !this.exactlyOnce && this.last.checkpoint.phase !== 'done') await this.flush();
      return;
    }
  }

  /** Takes note of a commit that has happened. */
  accept(commit: Commit): void {
    const state = this.#state;
    const { checkpoint } = commit;
    const before = state.last.checkpoint;
    if (commit.seq <= state.last.seq) return;
    state.last = commit;
    if (checkpoint.counters.commitCount > before.counters.commitCount) {
      this.#step.meter.countCommit(
        checkpoint.records - before.records,
        checkpoint.skips - before.skips,
        commit.progress,
      );
    }
    state.reporter.note(commit, this.database !== undefined || !this.#target.sync || checkpoint.phase === 'done');
  }

  /** Reconnects, and gives the number of the last commit that the target holds. */
  async claimAgain(): Promise<number> {
    this.#uncertain = true;
    const seq = await claimAgain(this.#step, this.database as TargetDatabase<unknown>, this.last.seq);
    this.#uncertain = false;
    return seq;
  }

  /** For work on the target outside any commit, which is done again if it loses its connection. */
  async reconnecting(work: () => Awaitable<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!this.database) throw error;
      await this.#step.retrier.forOutages().again(() => this.claimAgain().then(work), error, 'write');
    }
  }

  flush(): Promise<void> {
    return this.#state.reporter.flush();
  }

  /** Throws if a report in the background has failed, as when this attempt has lost its lease. */
  throwIfFailed(): void {
    this.#state.reporter.throwIfFailed();
  }

  /** Makes the last commit durable. Call it before the writer closes. */
  settle(): Awaitable<void> {
    return this.#claimed?.reporter.close();
  }

  countersAt({ checkpoint }: Commit): Counters {
    return { ...checkpoint.counters, rollbackCount: this.rollbacks };
  }

  report(commit: Commit, ended: boolean): StepReport {
    const { database, stages } = this.#target;
    const { reader, phase } = commit.checkpoint;
    return {
      seq: commit.seq,
      checkpoint: commit.text,
      counters: this.countersAt(commit),
      // A file is replaced whole, and staged rows are dropped.
      leavesWork: !this.exactlyOnce || (database !== undefined && !(stages && phase !== 'done')),
      resumesAt: reader === undefined ? null : (this.describe(reader) ?? null),
      progress: commit.progress,
      ...this.#step.meter.measure(commit.progress, ended),
    };
  }

  async #transact(work: (open: OpenTransaction<unknown>) => Promise<string>): Promise<void> {
    const { database } = this;
    if (!database) return void (await work(NO_TRANSACTION));
    return database.transaction(this.last.seq + 1, async (open) => {
      const state = await work(open);
      // The row names the offsets of any files, so they must be on disk first.
      await this.#openFiles?.sync?.();
      return state;
    });
  }
}
