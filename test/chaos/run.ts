import { EventEmitter, once } from 'node:events';
import type { Execution } from '../../engine/views/execution.ts';
import type { HostProcess } from '../support/host-process.ts';

/** The job prints these. `over` is also assumed once the execution has ended. */
type Milestone = 'begun' | 'moving' | 'ending' | 'over';

export interface Runner {
  host: HostProcess;
  pid: number;
}

/** One attempt, as far as its log tells. */
export class Run {
  readonly id: number;
  /** Known once it has begun. */
  runner!: Runner;
  /** Every runner that has processed a record of it. */
  readonly movers: Runner[] = [];
  /** Gives nothing if the host that was waiting for it is gone. */
  ended!: Promise<Execution | undefined>;
  readonly #passed = new Set<string>();
  readonly #events = new EventEmitter().setMaxListeners(0);

  constructor(id: number) {
    this.id = id;
  }

  get live(): boolean {
    return this.#passed.has('begun') && !this.#passed.has('over');
  }

  watchThrough(host: HostProcess): this {
    this.ended = host.operator
      .waitForEnd(this.id)
      .catch(() => undefined)
      .finally(() => this.hear(host, 'over'));
    return this;
  }

  /** Waits for the milestone's next occurrence if `anew`, and never beyond the run's end. */
  async reaches(milestone: Milestone, anew = false): Promise<void> {
    if (anew) this.#passed.delete(milestone);
    while (!this.#passed.has(milestone) && !this.#passed.has('over')) await once(this.#events, 'passed');
  }

  hear(host: HostProcess, line: string): void {
    const [milestone = '', pid] = line.split(' ');
    if (milestone === 'begun') this.runner = { host, pid: Number(pid) };
    if (milestone === 'moving') this.movers.push({ host, pid: Number(pid) });
    this.#passed.add(milestone);
    this.#events.emit('passed');
  }
}
