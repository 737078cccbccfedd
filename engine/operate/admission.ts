import { randomUUID } from 'node:crypto';
import type { AttemptOptions, PreparedLaunch } from '../define/assignment.ts';
import { createAttempt, type NewAttempt, newestAttempt, newestAttemptByKey } from '../repository/recording/attempts.ts';
import { NOBODY, reasonToWait, takeWaiting } from '../repository/recording/waiting.ts';
import type { JobExecution, Repository, TransactionClient } from '../repository/repository.ts';
import { removedRun } from '../repository/unattended/removed.ts';
import type { LaunchPlan } from '../views/actions.ts';
import type { Actor } from '../views/common.ts';
import type { JobDescription } from '../views/job.ts';
import { Refusal } from '../views/refusal.ts';
import { changedIdentity, changedSteps, checkInputFiles } from './launch-checks.ts';
import { refusalOf } from './obstacles.ts';
import type { Runners } from './runners.ts';
import type { Vault } from './vault.ts';

/** Whether to make a new instance although one with this identity has ended. Null is one that retention has removed. */
export type Anew = (previous: JobExecution | null, job: JobDescription) => Promise<boolean>;

export interface Admittance {
  launch: PreparedLaunch;
  actor: Actor;
  /** The execution of which this one is a step. */
  parentId?: number;
  alongside?: NewAttempt['alongside'];
  /** Decides in the place of `next`. */
  anew?: Anew;
}

export interface Continuation {
  action: 'restart' | 'startOver';
  /** What the operator allows, decided from the attempt that is followed. */
  options?(previous: JobExecution): Promise<AttemptOptions>;
  automatic?: boolean;
}

/**
 * Decides whether a launch starts an instance, resumes one or is refused, and makes the execution. Nothing is locked
 * while it decides: the write is conditional, and whoever loses a race is judged again.
 */
export class Admission {
  readonly #repository: Repository;
  readonly #runners: Runners;
  readonly #vault: Vault;

  constructor(repository: Repository, runners: Runners, vault: Vault) {
    this.#repository = repository;
    this.#runners = runners;
    this.#vault = vault;
  }

  async plan(launch: PreparedLaunch, next: boolean): Promise<LaunchPlan> {
    const { previous, removed } = await this.#judge(launch, next);
    if (removed) return { outcome: 'already-complete', executionId: null };
    const refusal = previous && refusalOf('restart', previous);
    if (!refusal) await checkInputFiles(launch, previous ? this.#vault.open(previous) : {});
    const outcome = (refusal?.body.code ?? (previous ? 'resume' : 'start')) as LaunchPlan['outcome'];
    return { outcome, executionId: previous?.id ?? null };
  }

  async launch(admittance: Admittance, next: boolean): Promise<JobExecution> {
    for (;;) {
      const { previous, run, removed } = await this.#judge(admittance.launch, next, admittance.anew);
      if (removed)
        throw new Refusal('already-complete', 'This instance is closed. Retention has removed its executions.');
      if (!previous) await checkInputFiles(admittance.launch);
      const execution = previous
        ? await this.#follow(admittance, previous, { action: 'restart' })
        : await this.#create(admittance, { key: admittance.launch.instanceKey, run }, {});
      if (execution) return execution;
    }
  }

  async continue(admittance: Admittance, instanceId: number, continuation: Continuation): Promise<JobExecution> {
    for (;;) {
      const execution = await this.#follow(admittance, await this.newestAttempt(instanceId), continuation);
      if (execution) return execution;
    }
  }

  /** The launch, with the values that identify the instance of `earlier` in place of its own. */
  asInstanceOf(earlier: JobExecution, launch: PreparedLaunch): PreparedLaunch {
    const then = this.#vault.open(earlier);
    const changed = changedIdentity(launch, then).map((name) => [name, then[name]]);
    return { ...launch, parameters: { ...launch.parameters, ...Object.fromEntries(changed) } };
  }

  /** An instance of its own, which feeds the records that `alongside` reserves to one step of `source`. */
  async replay(admittance: Admittance, source: JobExecution, options: AttemptOptions): Promise<JobExecution> {
    const fields = {
      replayOfId: source.id,
      context: source.context,
      restartable: true,
      options: JSON.stringify(options),
    };
    return (await this.#create(admittance, { key: `replay ${randomUUID()}`, run: 1 }, fields)) as JobExecution;
  }

  /** One that only seems to be running, because its host has died, is ended first. */
  async newestAttempt(instanceId: number): Promise<JobExecution> {
    const attempt = await newestAttempt(this.#repository, instanceId);
    if (attempt.endedAt !== null) return attempt;
    await this.#runners.recover(attempt.id);
    return newestAttempt(this.#repository, instanceId);
  }

  /** The attempt that the launch would follow, or else the number of the new instance among those with its identity. */
  async #judge(
    launch: PreparedLaunch,
    next: boolean,
    anew?: Anew,
  ): Promise<{ previous?: JobExecution; run: number; removed?: boolean }> {
    const { job, instanceKey } = launch;
    const found = await newestAttemptByKey(this.#repository, job.name, instanceKey);
    // Asked second, so that an instance which is being removed is seen in one place or the other.
    const removed = await removedRun(this.#repository, job.name, instanceKey);
    const isAnonymous = !job.parameters.some(({ identifying }) => identifying);
    const goesAnew = async (ended: JobExecution | null): Promise<boolean> =>
      anew ? anew(ended, job) : next || (isAnonymous && (!ended || refusalOf('restart', ended) !== null));
    if (removed > (found?.instance.run ?? 0)) return { run: removed + 1, removed: !(await goesAnew(null)) };
    if (!found) return { run: 1 };
    const previous = found.endedAt === null ? await this.newestAttempt(found.instanceId) : found;
    const startsAnew = previous.endedAt !== null && (await goesAnew(previous));
    return startsAnew ? { run: found.instance.run + 1 } : { previous, run: found.instance.run };
  }

  async #follow(admittance: Admittance, previous: JobExecution, how: Continuation): Promise<JobExecution | null> {
    const { job } = admittance.launch;
    const isReplay = previous.replayOfId !== null;
    const refusal = refusalOf(how.action, { ...previous, restartable: isReplay || job.restartable });
    if (refusal) throw refusal;
    await checkInputFiles(admittance.launch, this.#vault.open(previous));

    const asked = await how.options?.(previous);
    if (how.action === 'startOver') return this.#create(admittance, { previous }, { round: previous.round + 1 });
    const { skipRecords = [], replayStep, replayPartition } = JSON.parse(previous.options) as AttemptOptions;
    const options = {
      ...asked,
      replayStep,
      replayPartition,
      skipRecords: [...skipRecords, ...(asked?.skipRecords ?? [])],
    };
    const { round, turns, context, replayOfId } = previous;
    return this.#create(
      admittance,
      { previous },
      {
        round,
        turns,
        context,
        replayOfId,
        options: JSON.stringify(options),
        notices: JSON.stringify(changedSteps(JSON.parse(previous.graph), job.graph)),
        ...(isReplay && { restartable: true }),
        ...(how.automatic && { autoRestartsLeft: previous.autoRestartsLeft - 1 }),
      },
    );
  }

  /** Makes a waiting run this host's, if its turn has come. */
  take(run: JobExecution, { job, code = '' }: PreparedLaunch): Promise<JobExecution | null> {
    const { owner, leaseMs, maxConcurrentRuns: overall } = this.#runners;
    return takeWaiting(this.#repository, run, { owner, leaseMs, overall, code, graph: JSON.stringify(job.graph) });
  }

  async #place(
    db: TransactionClient,
    run: Pick<JobExecution, 'job' | 'runLimit' | 'code' | 'remote' | 'parentId'>,
  ): Promise<Pick<JobExecution, 'waitsFor' | 'owner'>> {
    const { owner, role, maxConcurrentRuns } = this.#runners;
    // Its parent has a place already, and would wait for it for ever.
    if (run.parentId !== null) return { owner, waitsFor: null };
    const elsewhere = run.remote
      ? 'No worker has taken it yet.'
      : role === 'worker'
        ? 'No server has taken it yet.'
        : null;
    const waitsFor = (await reasonToWait(db, run, maxConcurrentRuns)) ?? elsewhere;
    return { waitsFor, owner: waitsFor === null || (role === 'command' && !run.remote) ? owner : NOBODY };
  }

  #create(
    admittance: Admittance,
    of: NewAttempt['of'],
    fields: Partial<NewAttempt['fields']>,
  ): Promise<JobExecution | null> {
    const { launch, actor, parentId = null, alongside } = admittance;
    const { job } = launch;
    const { visible, searchable, secrets } = this.#vault.seal(launch);
    const remote = job.remote && parentId === null && this.#runners.hasWorkers;
    const run = { job: job.name, runLimit: job.maxConcurrentRuns, code: launch.code ?? null, remote, parentId };
    return createAttempt(this.#repository, {
      placement: (db) => this.#place(db, run),
      of,
      searchable,
      alongside,
      leaseMs: this.#runners.leaseMs,
      fields: {
        ...run,
        round: 1,
        startedBy: actor.name,
        startedVia: actor.via,
        restartable: job.restartable,
        // A child is restarted by its parent.
        autoRestartsLeft: parentId === null ? job.autoRestarts : 0,
        parameters: JSON.stringify(visible),
        identifying: JSON.stringify(job.parameters.filter((field) => field.identifying).map(({ name }) => name)),
        secrets,
        graph: JSON.stringify(job.graph),
        ...fields,
      },
    });
  }
}
