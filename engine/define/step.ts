import type { Counters } from '../views/common.ts';
import type { Target } from '../views/job.ts';
import { isJunction } from '../views/junction.ts';
import type { Awaitable } from './awaitable.ts';
import { aFunction, checkOptions, DefinitionError, optionsOf } from './check-options.ts';
import type { SqlTransaction } from './database.ts';
import type { JobDefinition } from './job.ts';
import { STEP_EVENTS, type StepListener } from './listeners.ts';
import type { PartitionResult } from './partition.ts';
import type { Reader } from './reader.ts';
import type { JobScope, Scope, TaskletScope, Values } from './scope.ts';
import type { ChunkOptions, RetryOptions, StepOptions } from './step-options.ts';
import type { Writer } from './writer.ts';

export type Source<Item, Envelope = unknown> = Reader<Item, unknown, Envelope> | Iterable<Item> | AsyncIterable<Item>;

export interface Stage {
  kind: 'process' | 'expand' | 'group' | 'processChunk';
  run(input: unknown, scope: Scope): unknown;
}

export interface Totals<Envelope = unknown> {
  /** Summed over the instance's attempts. */
  counts: Counters;
  /** What the input says about itself, such as its header and trailer records. */
  envelope: Envelope;
}

export interface ChunkWork {
  kind: 'chunk';
  options: ChunkOptions;
  /** The options of a built-in job's step follow from its parameters. */
  optionsFor?(parameters: Values): ChunkOptions;
  read(scope: Scope): Awaitable<Source<unknown>>;
  stages: readonly Stage[];
  write(scope: Scope): Awaitable<Writer<unknown>>;
  checks: readonly ((totals: Totals, scope: Scope) => unknown)[];
  reduce?(results: PartitionResult[], scope: Scope): unknown;
}

export interface TaskletWork {
  kind: 'tasklet';
  options: StepOptions;
  run(scope: TaskletScope): unknown;
}

export interface SqlWork {
  kind: 'sql';
  options: StepOptions & { retry?: RetryOptions };
  url(scope: Scope): string | undefined;
  run(tx: SqlTransaction, scope: TaskletScope): unknown;
}

export interface JobWork {
  kind: 'job';
  options: StepOptions;
  job: JobDefinition;
  parameters: ((scope: Scope) => Awaitable<Values>) | undefined;
}

/** What has a step execution of its own. */
export type Work = ChunkWork | TaskletWork | SqlWork | JobWork;

/** What only steers the flow. */
export type Junction =
  | { kind: 'decide'; decide(scope: JobScope): Awaitable<string> }
  | { kind: 'flow'; steps: readonly AnyStep[] }
  | { kind: 'split'; branches: readonly (readonly AnyStep[])[] };

/** A step by name, a step that stands nowhere else, or `step.end()`, `step.fail()` or `step.stopAndRestart()`. */
export type TransitionTarget = string | AnyStep | Exclude<Target, { type: 'step' }>;

export interface StepDefinition {
  name: string;
  work: Work | Junction;
  transitions: readonly { pattern: string; target: TransitionTarget }[];
  listeners: readonly StepListener[];
}

export interface AnyStep {
  readonly definition: StepDefinition;
}

export const stepListener = optionsOf(Object.fromEntries(STEP_EVENTS.map((event) => [event, aFunction.optional()])));

/** A finished step. Its methods give a changed copy. */
export class Step<P = Values, C = Values, Tx = unknown> implements AnyStep {
  readonly definition: StepDefinition;

  constructor(definition: StepDefinition) {
    this.definition = definition;
  }

  /** Goes to `target` when the exit code matches `pattern`, in which `*` is any text and `?` one character. */
  on(pattern: string, target: TransitionTarget): this {
    if (typeof pattern !== 'string' || !target || typeof target === 'function') {
      throw new DefinitionError(
        `Step "${this.definition.name}": .on takes an exit code as text, and then a step, its name, step.end() or step.fail().`,
      );
    }
    return this.with({ transitions: [...this.definition.transitions, { pattern, target }] });
  }

  listen(listener: StepListener<P, C, Tx>): this {
    const { name, work, listeners } = this.definition;
    if (isJunction(work.kind)) {
      throw new DefinitionError(
        `Step "${name}": a decider, a sub-flow or a split has no events. Listen to a step, or to the job.`,
      );
    }
    checkOptions(stepListener, listener, `Step "${name}", listener`);
    return this.with({ listeners: [...listeners, listener as StepListener] });
  }

  protected with(change: Partial<StepDefinition>): this {
    return new (this.constructor as new (definition: StepDefinition) => this)({ ...this.definition, ...change });
  }
}
