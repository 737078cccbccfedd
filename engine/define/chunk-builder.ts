import type { z } from 'zod';
import type { Awaitable } from './awaitable.ts';
import { DefinitionError } from './check-options.ts';
import type { PartitionResult } from './partition.ts';
import type { Scope } from './scope.ts';
import { type ChunkWork, type Source, type Stage, Step, type Totals } from './step.ts';
import type { WriteCall, Writer } from './writer.ts';

type Draft = Pick<ChunkWork, 'options' | 'read' | 'stages'>;

/** The first link of a chunk step's chain. */
export interface ChunkStart<P, C, V> {
  /** Makes a reader, or any iterable or async iterable, anew for each attempt. */
  read<Item, Envelope = undefined>(
    make: (scope: Scope<P, C, V>) => Awaitable<Source<Item, Envelope>>,
  ): ChunkChain<P, C, V, Item, Envelope>;
}

export function startChunk<P, C, V>(name: string, options: ChunkWork['options']): ChunkStart<P, C, V> {
  return {
    read: (make) => new ChunkChain(name, { options, read: given(name, 'read', make) as Draft['read'], stages: [] }),
  };
}

/** A chunk step between its reader and its writer. `Item` is what the next link is given. */
export class ChunkChain<P, C, V, Item, Envelope> {
  readonly name: string;
  readonly #draft: Draft;

  constructor(name: string, draft: Draft) {
    this.name = name;
    this.#draft = draft;
  }

  /** One item to one. `null` filters the item. */
  process<Out extends NonNullable<unknown> | null>(
    run: (item: Item, scope: Scope<P, C, V>) => Awaitable<Out>,
  ): ChunkChain<P, C, V, NonNullable<Out>, Envelope> {
    return this.#add('process', run);
  }

  /** Goes on with what the schema makes of each item. An item that it refuses is a data error. */
  validate<Out>(schema: z.ZodType<Out>): ChunkChain<P, C, V, Out, Envelope> {
    return this.#add('process', (item: Item) => schema.parse(item));
  }

  /** One item to many. They commit together, and are skipped together. */
  expand<Out>(
    run: (item: Item, scope: Scope<P, C, V>) => Awaitable<Iterable<Out>>,
  ): ChunkChain<P, C, V, Out, Envelope> {
    return this.#add('expand', run);
  }

  /** Neighbours with one key become one array. A chunk grows until its last group is whole. */
  group(key: (item: Item, scope: Scope<P, C, V>) => unknown): ChunkChain<P, C, V, [Item, ...Item[]], Envelope> {
    if (this.#draft.stages.some(({ kind }) => kind === 'group')) {
      throw new DefinitionError(
        `Step "${this.name}" groups twice. Group by the outer key, and divide each group in .process.`,
      );
    }
    return this.#add('group', key);
  }

  /** A whole chunk at once, as for one look-up of many keys. Give one result for each item, in order; `null` filters. */
  processChunk<Out>(
    run: (items: Item[], scope: Scope<P, C, V>) => Awaitable<readonly Out[]>,
  ): ChunkChain<P, C, V, NonNullable<Out>, Envelope> {
    return this.#add('processChunk', run);
  }

  /** Makes a writer, anew for each attempt. */
  write<Tx = undefined>(
    make: (scope: Scope<P, C, V>) => Awaitable<Writer<Item, unknown, Tx>>,
  ): ChunkStep<P, C, V, Tx, Envelope> {
    checkOffload(this.name, this.#draft);
    const write = given(this.name, 'write', make) as ChunkWork['write'];
    const work: ChunkWork = { kind: 'chunk', ...this.#draft, write, checks: [] };
    return new ChunkStep({ name: this.name, work, transitions: [], listeners: [] });
  }

  /** A plain function in place of a writer. After a crash it may be given its last chunk again: see `keyOf`. */
  writeChunk(
    run: (items: Item[], scope: Scope<P, C, V> & Pick<WriteCall, 'keyOf'>) => unknown,
  ): ChunkStep<P, C, V, undefined, Envelope> {
    given(this.name, 'writeChunk', run);
    return this.write((scope) => ({
      write: async (items, { keyOf }) => {
        await run(items, { ...scope, keyOf });
      },
    }));
  }

  #add<Out>(kind: Stage['kind'], run: unknown): ChunkChain<P, C, V, Out, Envelope> {
    const stage = { kind, run: given(this.name, kind, run) } as Stage;
    return new ChunkChain(this.name, { ...this.#draft, stages: [...this.#draft.stages, stage] });
  }
}

export class ChunkStep<P, C, V, Tx, Envelope> extends Step<P, C, Tx> {
  /** Runs after the last chunk, before output is published. Throw, or return `false`, to fail the step. */
  verify(check: (totals: Totals<Envelope>, scope: Scope<P, C, V>) => unknown): this {
    const work = this.definition.work as ChunkWork;
    if (work.options.partition !== undefined) {
      throw new DefinitionError(
        `Step "${this.definition.name}": partitions publish one by one, so .verify cannot hold their output back. Check the totals in .reducePartitions.`,
      );
    }
    const checks = [...work.checks, given(this.definition.name, 'verify', check) as ChunkWork['checks'][number]];
    return this.with({ work: { ...work, checks } });
  }

  /** Runs once every partition has completed. Merge their results into the context here, or throw to fail the step. */
  reducePartitions(merge: (results: PartitionResult<V>[], scope: Scope<P, C>) => unknown): this {
    const { name } = this.definition;
    const work = this.definition.work as ChunkWork;
    if (work.options.partition === undefined || work.reduce)
      throw new DefinitionError(
        `Step "${name}": .reducePartitions comes once, on a step with the option \`partition\`.`,
      );
    return this.with({
      work: { ...work, reduce: given(name, 'reducePartitions', merge) as NonNullable<ChunkWork['reduce']> },
    });
  }
}

function checkOffload(step: string, { options, stages }: Draft): void {
  const sendsChunks = Boolean(options.remote) && options.partition === undefined;
  if (!sendsChunks && options.threads === undefined) return;
  const option = sendsChunks ? '`remote` without `partition`' : '`threads`';
  const refuse = (problem: string): never => {
    throw new DefinitionError(`Step "${step}": ${option} ${problem}`);
  };
  if (!stages.some(({ kind }) => kind === 'process' || kind === 'expand'))
    refuse('runs .process and .expand elsewhere, and the step has neither.');
  if (sendsChunks && options.threads !== undefined)
    refuse('cannot be combined with `threads`. Start a worker for each core.');
  if (options.callsPerSecond !== undefined)
    refuse(
      'cannot keep to `callsPerSecond`. For calls that wait, use `concurrency`, with `partition` if one process is too few.',
    );
}

export function given(step: string, method: string, value: unknown): unknown {
  if (typeof value === 'function') return value;
  throw new DefinitionError(`Step "${step}": .${method} takes a function, as in .${method}(() => …).`);
}
