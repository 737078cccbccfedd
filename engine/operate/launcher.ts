import type { PreparedLaunch } from '../define/assignment.ts';
import { BUILT_IN } from '../define/runner.ts';
import type { Values } from '../define/scope.ts';
import { passwordsIn, Redactor, secretsOf } from '../define/secrets.ts';
import { historyOf, leftoversOf } from '../repository/recording/assignments.ts';
import { newestAttemptOfJob } from '../repository/recording/attempts.ts';
import type { JobExecution, Repository } from '../repository/repository.ts';
import type { LaunchPlan, LaunchRequest, Preview, PreviewRequest } from '../views/actions.ts';
import type { Actor } from '../views/common.ts';
import { isRefusal, Refusal } from '../views/refusal.ts';
import type { Admission, Continuation } from './admission.ts';
import type { JobRegistry, StandingOrder } from './contracts.ts';
import { checkInputFiles, checkSameCode, checkSameInstance, withoutMasks } from './launch-checks.ts';
import { refusalOf } from './obstacles.ts';
import { type ReplayOrder, refuseIfReplaying } from './replay.ts';
import type { Runner, Runners } from './runners.ts';
import type { Vault } from './vault.ts';

export interface LauncherParts {
  repository: Repository;
  registry: JobRegistry;
  runners: Runners;
  admission: Admission;
  vault: Vault;
}

/** Everything that needs a job's code: a runner checks the parameters, the execution is admitted, the runner starts. */
export class Launcher {
  readonly #parts: LauncherParts;

  constructor(parts: LauncherParts) {
    this.#parts = parts;
  }

  async launch(job: string, { parameters = {}, next = false }: LaunchRequest, actor: Actor): Promise<JobExecution> {
    const inherited = await this.#inheritedBy(job, next);
    return this.#start(job, parameters, inherited, (launch) => this.#parts.admission.launch({ launch, actor }, next));
  }

  async plan(job: string, { parameters = {}, next = false }: LaunchRequest): Promise<LaunchPlan> {
    const inherited = await this.#inheritedBy(job, next);
    return this.#prepared(job, parameters, inherited, (launch) => this.#parts.admission.plan(launch, next));
  }

  launchWith(job: string, parameters: Values, { resumes, ...order }: StandingOrder): Promise<JobExecution> {
    const { admission } = this.#parts;
    return this.#start(job, parameters, {}, (launch) =>
      resumes === undefined
        ? admission.launch({ launch, ...order }, false)
        : admission.continue({ launch, ...order }, resumes, { action: 'restart' }),
    );
  }

  async planEach(job: string, launches: Values[]): Promise<(LaunchPlan | Refusal)[]> {
    const { registry, runners, admission } = this.#parts;
    const { file } = await registry.find(job);
    const runner = runners.acquire(file);
    const plans: (LaunchPlan | Refusal)[] = [];
    const ifOwnFault = (error: unknown): Refusal | Promise<never> =>
      isRefusal(error) && error.body.code === 'invalid-parameters' ? error : Promise.reject(error);
    try {
      for (const values of launches) {
        const planning = runner.prepare(file, values, {}).then((launch) => admission.plan(launch, false));
        plans.push(await planning.catch(ifOwnFault));
      }
      return plans;
    } finally {
      runner.release();
    }
  }

  preview(job: string, request: PreviewRequest): Promise<Preview> {
    return this.#prepared(job, request.parameters ?? {}, {}, async (launch, runner, file) => {
      await checkInputFiles(launch);
      const redactor = new Redactor().add([
        ...secretsOf(launch.job.parameters, launch.parameters),
        ...passwordsIn({ ...process.env }),
      ]);
      const preview = await runner
        .preview(file, { ...request, parameters: launch.parameters })
        .catch((error: unknown) => {
          throw error instanceof Refusal ? new Refusal(error.body.code, redactor.text(error.message)) : error;
        });
      return redactor.data(preview, ['outcome', 'step']);
    });
  }

  /** Another attempt at the instance of `execution`, with its parameters but for those given. */
  async continue(execution: JobExecution, parameters: Values, how: Continuation, actor: Actor): Promise<JobExecution> {
    const { admission, vault } = this.#parts;
    // Refused before any job code is loaded, if that is plain already. Whether it is restartable is for the code to say.
    const refusal = refusalOf(how.action, {
      ...(await admission.newestAttempt(execution.instanceId)),
      restartable: true,
    });
    if (refusal) throw refusal;
    const earlier = vault.open(execution);
    return this.#start(execution.job, parameters, earlier, (launch) => {
      checkSameInstance(launch, earlier);
      const alongside = how.action === 'startOver' ? refuseIfReplaying : undefined;
      return admission.continue({ launch, actor, alongside }, execution.instanceId, how);
    });
  }

  replay({ source, options, reserve }: ReplayOrder, actor: Actor): Promise<JobExecution> {
    const step = options.replayStep;
    const { admission, vault } = this.#parts;
    return this.#start(source.job, {}, vault.open(source), (launch) => {
      if (!launch.job.graph.nodes.some(({ name, kind }) => name === step && kind === 'chunk')) {
        throw new Refusal(
          'conflict',
          `${source.job} no longer has a chunk step "${step}" to replay the records through.`,
        );
      }
      return admission.replay({ launch, actor, alongside: reserve }, source, options);
    });
  }

  /** Starts a run that has waited, unless another host is first. Gives whether it has. */
  startWaiting(run: JobExecution): Promise<boolean> {
    const { admission, vault } = this.#parts;
    return this.#prepared(run.job, {}, vault.open(run), async (launch, runner, file) => {
      if (run.remote) checkSameCode(run, launch.code);
      if (run.remote && run.attempt === 1) await checkInputFiles(launch);
      const taken = await admission.take(run, launch);
      if (taken) runner.start(file, taken, launch);
      return taken !== null;
    });
  }

  /** Removes the temporary files, staged rows and checkpoint rows of an instance that has been abandoned. */
  async discard(execution: JobExecution): Promise<void> {
    const { repository, vault } = this.#parts;
    const leftovers = await leftoversOf(repository, await historyOf(repository, execution), execution.context);
    if (leftovers.steps.length === 0) return;
    await this.#prepared(execution.job, {}, vault.open(execution), (launch, runner, file) =>
      runner.discard(file, launch.parameters, execution.attempt + 1, leftovers),
    );
  }

  async #inheritedBy(job: string, next: boolean): Promise<Values> {
    // The last run of a built-in job may be about other tables, and its mode or filter must not reach these.
    const inherits = next && !(await this.#parts.registry.find(job)).file.startsWith(BUILT_IN);
    const last = inherits ? await newestAttemptOfJob(this.#parts.repository, job) : null;
    return last ? this.#parts.vault.open(last) : {};
  }

  #start(
    job: string,
    given: Values,
    inherited: Values,
    admit: (launch: PreparedLaunch) => Promise<JobExecution>,
  ): Promise<JobExecution> {
    return this.#prepared(job, given, inherited, async (launch, runner, file) => {
      const execution = await admit(launch);
      if (execution.waitsFor === null) runner.start(file, execution, launch);
      else this.#parts.runners.hold(execution);
      return execution;
    });
  }

  async #prepared<T>(
    job: string,
    given: Values,
    inherited: Values,
    work: (launch: PreparedLaunch, runner: Runner, file: string) => Promise<T>,
  ): Promise<T> {
    const { file } = await this.#parts.registry.find(job);
    const values = withoutMasks(job, given, inherited);
    const runner = this.#parts.runners.acquire(file);
    try {
      const launch = await runner.prepare(file, values, inherited);
      if (launch.job.name !== job)
        throw new Refusal('not-found', `${file} now holds the job "${launch.job.name}", not "${job}".`);
      return await work(launch, runner, file);
    } finally {
      runner.release();
    }
  }
}
