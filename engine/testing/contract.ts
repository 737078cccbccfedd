import { deepStrictEqual, ok } from 'node:assert';
import { inspect } from 'node:util';
import type { Awaitable } from '../define/awaitable.ts';
import { FatalError, TransientError } from '../define/errors.ts';
import { defineJob } from '../define/job.ts';
import type { Reader } from '../define/reader.ts';
import type { Writer } from '../define/writer.ts';
import { altered, endure, INTERRUPTED, type Ordeal } from './ordeal.ts';
import { runJob } from './run-job.ts';

export interface ReaderContract<Item> {
  /** Makes a new reader of the same input. A dozen records are enough, and bad ones among them are welcome. */
  reader(): Awaitable<Reader<Item>>;
  /** What an unbroken run must give. */
  items?: readonly Item[];
  /** Records in a chunk. The default is 3. */
  size?: number;
}

export interface WriterTarget<Item> {
  /** Makes a new writer to this target, for each attempt. */
  writer(): Awaitable<Writer<Item>>;
  /** What the target holds, in a form that deep equality can compare. */
  contents(): Awaitable<unknown>;
}

export interface WriterContract<Item> {
  /** A dozen are enough. */
  items: readonly Item[];
  /** Makes a new, empty target. */
  target(): Awaitable<WriterTarget<Item>>;
  /** What `contents` must give after an unbroken run. */
  contents?: unknown;
  /** Records in a chunk. The default is 3. */
  size?: number;
}

const WHOLE = 100_000;
const INTERRUPTIONS = { 'a failure at each chunk': 'fail', 'a stop at each chunk': 'stop' } as const;

/**
 * Runs a reader in real steps that are stopped or failed at each chunk and restarted. Throws unless the items, the
 * skipped records and the envelope are always those of an unbroken run. One that has `split` must also give the same
 * items in partitions.
 */
export async function checkReader<Item>({ reader, items, size = 3 }: ReaderContract<Item>): Promise<void> {
  async function run(ordeal: Pick<Ordeal, 'size' | 'interruption'>): Promise<{ items: unknown[] }> {
    const written: unknown[] = [];
    const cutTo = (length = 0): void => void written.splice(length);
    const writer: Writer<unknown, number> = {
      open: cutTo,
      write: (chunk) => void written.push(...chunk),
      position: () => written.length,
      rewind: cutTo,
    };
    const { attempts, envelope } = await endure({ ...ordeal, read: reader, write: () => writer });
    const skipped = attempts.flatMap((each) => each.skipped).map(({ line, key, content }) => ({ line, key, content }));
    const result = { items: written, skipped, envelope };
    return result;
  }

  const unbroken = await run({ size: WHOLE });
  ok(unbroken.items.length > 2 * size, `The input needs more than ${2 * size} items, so that it can be interrupted.`);
  if (items) await under('an unbroken run', async () => deepStrictEqual(unbroken.items, items));
  await under('chunks of one', async () => deepStrictEqual(await run({ size: 1 }), unbroken));
  for (const [name, interruption] of Object.entries(INTERRUPTIONS)) {
    await under(name, async () => deepStrictEqual(await run({ size, interruption }), unbroken));
  }
  if (!(await reader()).split) return;
  await under('three partitions', async () =>
    deepStrictEqual(inAnyOrder(await readInPartitions(reader, size)), inAnyOrder(unbroken.items)),
  );
}

async function readInPartitions<Item>(reader: ReaderContract<Item>['reader'], size: number): Promise<unknown[]> {
  const items: unknown[] = [];
  const job = defineJob({
    name: 'contract',
    steps: (step) => [
      step
        .chunk('move', { size, partition: 3, skip: { limit: WHOLE } })
        .read(reader as () => Reader<unknown>)
        .writeChunk((chunk) => void items.push(...chunk)),
    ],
  });
  const { status, failure } = await runJob(job);
  ok(status === 'COMPLETED', failure?.message);
  return items;
}

const inAnyOrder = (items: unknown[]): string[] => items.map((item) => inspect(item, { depth: null })).sort();

/**
 * Runs a writer in real steps that are stopped or failed at each chunk and restarted. One that promises exactly once
 * also meets faults after it has written, finished and published. Throws unless the target always ends up as after an
 * unbroken run.
 */
export async function checkWriter<Item>({ items, target, contents, size = 3 }: WriterContract<Item>): Promise<void> {
  ok(items.length > 2 * size, `The check needs more than ${2 * size} items, so that it can be interrupted.`);
  async function run(ordeal: Pick<Ordeal, 'size' | 'interruption'>, sabotage?: Sabotage): Promise<unknown> {
    const fresh = await target();
    const alter = sabotage?.();
    const write = async (): Promise<Writer<unknown>> => {
      const writer = (await fresh.writer()) as Writer<unknown>;
      const isExact = (writer.database ?? writer.rewind) && !writer.repeats;
      return alter && isExact ? altered(writer, alter(writer)) : writer;
    };
    await endure({ ...ordeal, read: () => items, write });
    return fresh.contents();
  }

  const unbroken = await run({ size: WHOLE });
  if (contents !== undefined) await under('an unbroken run', async () => deepStrictEqual(unbroken, contents));
  for (const [name, interruption] of Object.entries(INTERRUPTIONS)) {
    await under(name, async () => deepStrictEqual(await run({ size, interruption }), unbroken));
  }
  for (const [name, sabotage] of Object.entries(SABOTAGE)) {
    await under(name, async () => deepStrictEqual(await run({ size }, sabotage), unbroken));
  }
}

/** Called once for a run. What it gives is called for each attempt's writer. */
type Sabotage = () => (writer: Writer<unknown>) => Partial<Writer<unknown>>;

/** Lets every second call of `write` do its work, and then throws. */
function afterEveryOtherWrite(fault: () => Error, isUndone: boolean): Sabotage {
  return () => {
    let calls = 0;
    return (writer) => ({
      commit: undefined,
      async write(items, call) {
        await writer.write(items, call);
        if (calls++ % 2 === 1) return;
        if (!isUndone) await writer.sync?.();
        throw fault();
      },
      ...(!isUndone && writer.rewind && { rewind: () => {} }),
    });
  };
}

const SABOTAGE: Record<string, Sabotage> = {
  'a transient fault after each write': afterEveryOtherWrite(() => new TransientError(INTERRUPTED), true),
  // As after a crash, the output runs on beyond the checkpoint, and `open` must drop the excess.
  'a crash after each write': afterEveryOtherWrite(() => new FatalError(INTERRUPTED), false),
  'a failure after finish and after publish': () => {
    const failed = new Set<string>();
    const failOnce = (name: string): void => {
      if (failed.size < failed.add(name).size) throw new FatalError(INTERRUPTED);
    };
    return (writer) => ({
      async finish() {
        await writer.finish?.();
        failOnce('finish');
      },
      ...(writer.publish && {
        async publish(position, call) {
          const files = await writer.publish?.(position, call);
          failOnce('publish');
          return files;
        },
      }),
    });
  },
};

async function under(condition: string, check: () => Promise<void>): Promise<void> {
  try {
    await check();
  } catch (cause) {
    throw new Error(`The contract is broken with ${condition}. ${(cause as Error).message}`, { cause });
  }
}
