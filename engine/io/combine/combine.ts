import { DefinitionError } from '../../define/check-options.ts';
import type { TargetDatabase } from '../../define/database.ts';
import { DataError, FatalError } from '../../define/errors.ts';
import type { IoSession } from '../../define/session.ts';
import type { WriteCall, Writer } from '../../define/writer.ts';

/** What one writer gets of a chunk. `sources` has, for each of its items, the index of the item that it came from. */
export interface Share<Item> {
  items: Item[];
  sources: number[];
}

/** A stored format: each writer's own position, by name. */
type Positions = Record<string, unknown>;

interface Branch {
  name: string;
  /** Among the shares. */
  index: number;
  writer: Writer<unknown>;
}

/** Several writers under one checkpoint. `deal` gives a share for each, in the order of `writers`. */
export function combine<Item>(
  writers: Record<string, Writer<never>>,
  deal: (items: Item[]) => Share<unknown>[],
): Writer<Item, Positions> {
  const branches = inSafeOrder(writers);
  const having = (member: keyof Writer<unknown>): Branch[] => branches.filter(({ writer }) => writer[member]);
  const positionIn = (positions: Positions | undefined, name: string): unknown => positions?.[name];

  const combined: Writer<Item, Positions> = {
    database: sharedDatabase(branches),
    repeats: branches.some(({ writer }) => !canUndo(writer)),
    stages: having('database').every(({ writer }) => writer.stages),
    // What a writer that cannot undo has taken stays, so it must be the last to have a say.
    refusesWhole: branches.every(
      ({ writer }, at) => canUndo(writer) || (writer.refusesWhole && at === branches.length - 1),
    ),

    async open(positions, session) {
      if (positions) checkSameWriters(Object.keys(positions), having('position'));
      const locking = withDistinctLocks(session);
      for (const { name, writer } of branches) await writer.open?.(positionIn(positions, name), locking);
    },
    async write(items, call) {
      const shares = deal(items);
      for (const branch of branches) await writeShare(branch, shares[branch.index] as Share<unknown>, call);
    },
    async finish() {
      for (const { writer } of branches) await writer.finish?.();
    },
    discard: (positions, session) =>
      each(branches, ({ name, writer }) => writer.discard?.(positionIn(positions, name), session)),
    close: () => each(branches, ({ writer }) => writer.close?.()),
  };

  // The engine reads a writer's guarantee from which of these it has.
  const positioned = having('position');
  if (positioned.length > 0) {
    combined.position = () => Object.fromEntries(positioned.map(({ name, writer }) => [name, writer.position?.()]));
  }
  if (having('rewind').length > 0) {
    combined.rewind = (positions) => each(branches, ({ name, writer }) => writer.rewind?.(positionIn(positions, name)));
  }
  if (having('sync').length > 0) combined.sync = () => each(branches, ({ writer }) => writer.sync?.());
  if (having('publish').length > 0) {
    combined.publish = async (positions, call) => {
      const files: string[][] = [];
      for (const { name, writer } of branches)
        files.push((await writer.publish?.(positionIn(positions, name), call)) ?? []);
      return files.flat();
    };
  }
  return combined;
}

function canUndo({ database, rewind, repeats }: Writer<unknown>): boolean {
  return Boolean(database ?? rewind) && !repeats;
}

/** Databases first, then files, then what cannot be undone, so that nothing is sent or published which is then refused. */
function inSafeOrder(writers: Record<string, Writer<never>>): Branch[] {
  const branches = Object.entries(writers).map(([name, writer], index): Branch => {
    if (typeof writer?.write !== 'function') throw new DefinitionError(`Writer ${name} is not a writer.`);
    return { name, index, writer: writer as Writer<unknown> };
  });
  if (branches.length === 0) throw new DefinitionError('There must be at least one writer.');
  if (new Set(Object.values(writers)).size < branches.length) {
    throw new DefinitionError('One writer is given twice. Give it once, or make a second.');
  }
  const rank = ({ writer }: Branch): number => (writer.database ? 0 : canUndo(writer) ? 1 : 2);
  return branches.sort((a, b) => rank(a) - rank(b));
}

function sharedDatabase(branches: readonly Branch[]): TargetDatabase<unknown> | undefined {
  const [first, ...others] = branches.flatMap(({ writer }) => writer.database ?? []);
  const stranger = others.find((other) => other !== first && !first?.join?.(other));
  if (!stranger) return first;
  throw new DefinitionError(
    `A step can write to only one database, since its checkpoint must commit with all its rows, but this one writes to ` +
      `${first?.name ?? 'one'} and to ${stranger.name ?? 'another'}. Give the writers the same URL or client, or use a step for each.`,
  );
}

async function writeShare(
  { name, writer }: Branch,
  { items, sources }: Share<unknown>,
  call: WriteCall,
): Promise<void> {
  if (items.length === 0) return;
  const keyOf = (index: number): string => {
    const source = sources[index] as number;
    let first = index;
    while (sources[first - 1] === source) first--;
    return `${call.keyOf(source)}:${name}.${index - first}`;
  };
  try {
    await writer.write(items, { tx: call.tx, keyOf });
  } catch (error) {
    if (error instanceof DataError && error.itemIndex !== undefined) {
      Object.assign(error, { itemIndex: sources[error.itemIndex] });
    }
    throw error;
  }
}

function checkSameWriters(earlier: string[], now: readonly Branch[]): void {
  if (earlier.length === now.length && now.every(({ name }) => earlier.includes(name))) return;
  throw new FatalError("The step's writers have changed since its last attempt. Put them back, or abandon the run.");
}

/** An execution may take a lock that it holds, so the session alone would let two writers share a path. */
function withDistinctLocks(session: IoSession): IoSession {
  const held = new Set<string>();
  const lock = (resource: string): Promise<void> => {
    if (held.has(resource)) throw new FatalError(`Two writers of this step write to ${resource}.`);
    held.add(resource);
    return session.lock(resource);
  };
  return Object.create(session, { lock: { value: lock } });
}

/** Calls all at once, lets every call end, and throws the first error. */
async function each(branches: readonly Branch[], call: (branch: Branch) => unknown): Promise<void> {
  const results = await Promise.allSettled(branches.map(async (branch) => call(branch)));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
