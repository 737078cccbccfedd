import { stat } from 'node:fs/promises';
import type { PreparedLaunch } from '../../define/assignment.ts';
import type { Journal } from '../../define/journal.ts';
import type { RunLog } from '../run-log.ts';
import { Sender, type SenderParts } from './sender.ts';
import type { InputFile } from './task.ts';

export type RemoteCalls = Pick<Journal, 'sendPartition' | 'recallPartitions' | 'sendSlice'>;

/** The senders of one runner's remote steps. */
export class Senders {
  /** By execution. */
  readonly launches = new Map<number, PreparedLaunch>();
  readonly calls: RemoteCalls = {
    sendPartition: (id, order, waitSeconds) => this.#of(id, order.managerId, waitSeconds).sendPartition(order),
    sendSlice: (id, stepId, slice, waitSeconds) => this.#of(id, stepId, waitSeconds).sendSlice(slice),
    recallPartitions: async (_id, stepId) => this.#byStep.get(stepId)?.recall(),
  };
  readonly #parts: Pick<SenderParts, 'repository' | 'network' | 'onError'>;
  readonly #log: RunLog;
  readonly #byStep = new Map<number, Sender>();

  constructor(parts: Pick<SenderParts, 'repository' | 'network' | 'onError'>, log: RunLog) {
    this.#parts = parts;
    this.#log = log;
  }

  /** For a step that has ended, or for all. */
  cancel(stepId?: number): void {
    for (const [id, sender] of this.#byStep) if (id === (stepId ?? id) && this.#byStep.delete(id)) sender.cancel();
  }

  #of(executionId: number, stepId: number, waitSeconds: number): Sender {
    const known = this.#byStep.get(stepId);
    if (known) return known;
    const warn = (message: string): void =>
      this.#log.add({ executionId, stepId, level: 'warn', stream: 'log', message });
    const inputs = inputFilesOf(this.launches.get(executionId) as PreparedLaunch);
    const sender = new Sender({ ...this.#parts, executionId, stepId, waitSeconds, inputs, warn });
    this.#byStep.set(stepId, sender);
    return sender;
  }
}

/** Those that are there: an earlier step may have moved one away. */
async function inputFilesOf({ job, parameters }: PreparedLaunch): Promise<InputFile[]> {
  const paths = job.parameters.flatMap(({ name, file }) =>
    file === 'input' ? [parameters[name] ?? []].flat().map(String) : [],
  );
  const found = await Promise.all(
    paths.map((path) =>
      stat(path).then(
        ({ size }) => [{ path, size }],
        () => [],
      ),
    ),
  );
  return found.flat();
}
