import type { JobDefinition } from '../../define/job.ts';
import type { RunnerService } from '../../define/runner.ts';
import { openDatabase } from '../../io/sql/database.ts';
import { createRunnerService } from '../../run/service.ts';
import { journalOf, RunnerDied, type RunnerListener, type RunnerProcess } from './process.ts';

/** Runs jobs that were given as objects, in this process. Nothing can kill it: it is told to stop, and disowned. */
export class InlineRunner implements RunnerProcess {
  listener: RunnerListener | undefined;
  alive = true;
  readonly service: RunnerService;
  #disown: (error: RunnerDied) => void = () => {};

  constructor(jobs: readonly JobDefinition[]) {
    const load = async (name: string): Promise<JobDefinition> => jobs.find((job) => job.name === name) as JobDefinition;
    const service = createRunnerService(
      { load, fingerprint: async () => '' },
      {
        journal: journalOf(this),
        openDatabase,
        log: (entry) => this.listener?.onLog(entry),
      },
    );
    this.service = {
      ...service,
      execute: (file, assignment) =>
        new Promise((resolve, reject) => {
          this.#disown = reject;
          service.execute(file, assignment).then(resolve, reject);
        }),
    };
  }

  kill(message: string): void {
    this.alive = false;
    void this.service.stop();
    this.#disown(new RunnerDied({ message, errors: [] }));
  }

  async dismiss(): Promise<void> {
    this.alive = false;
  }
}
