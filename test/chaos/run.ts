import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Execution } from '../../engine/views/execution.ts';
import type { HostProcess } from '../support/host-process.ts';

/** The job prints these. `over` is also assumed once the execution has ended or its host is gone. */
type Milestone = 'begun' | 'moving' | 'ending' | 'over';

/** One attempt, as far as its log tells. */
export class Run {
  id = 0;
  runnerPid = 0;
  /** Gives nothing if the host is gone. */
  ended!: Promise<Execution | undefined>;
  readonly host: HostProcess;
  readonly #passed = new Set<string>();
  readonly #events = new EventEmitter().setMaxListeners(0);

  private constructor(host: HostProcess) {
    this.host = host;
  }

  /** Starts or resumes the instance, as soon as that is allowed. Gives nothing if it has completed. */
  static async launch(host: HostProcess, table: string, signal: AbortSignal): Promise<Run | undefined> {
    const run = new Run(host);
    const heard: [number, string][] = [];
    const hear = (id: number, line: string) => (run.id ? run.#hear(id, line) : heard.push([id, line]));
    host.log.removeAllListeners().on('line', hear);
    for (;;) {
      try {
        // Asking first spares a runner, which a launch would start only to be refused.
        const [newest] = (await host.explorer.executions({ parameter: `table=${table}`, limit: 1 })).items;
        if (newest) await host.operator.waitForEnd(newest.id);
        run.id = (await host.operator.launch('chaos', { parameters: { table } })).id;
        break;
      } catch (error) {
        if (Object(error).code === 'already-complete') return undefined;
        // The repository may be restarting.
        await sleep(200, undefined, { signal }).catch(() => Promise.reject(error));
      }
    }
    for (const line of heard) run.#hear(...line);
    run.ended = host.operator
      .waitForEnd(run.id)
      .catch(() => undefined)
      .finally(() => run.#hear(run.id, 'over'));
    return run;
  }

  get live(): boolean {
    return this.#passed.has('begun') && !this.#passed.has('over');
  }

  /** Waits for the milestone's next occurrence if `anew`, and never beyond the run's end. */
  async reaches(milestone: Milestone, anew = false): Promise<void> {
    if (anew) this.#passed.delete(milestone);
    while (!this.#passed.has(milestone) && !this.#passed.has('over')) await once(this.#events, 'passed');
  }

  #hear(id: number, line: string): void {
    if (id !== this.id) return;
    const [milestone = '', pid] = line.split(' ');
    if (milestone === 'begun') this.runnerPid = Number(pid);
    this.#passed.add(milestone);
    this.#events.emit('passed');
  }
}
