import { inspect } from 'node:util';
import type { Batch, Origin } from '../../define/reader.ts';
import { toJson } from '../../define/saved.ts';
import type { Phase, RecordPlace } from '../../views/failure.ts';
import type { Snapshot } from '../memory.ts';

/**
 * The input record that an item came from, by its number; the records of a group; or null where `.processChunk` has
 * hidden that. Neighbouring items with one source commit together or are skipped together.
 */
export type Source = number | readonly number[] | null;

export interface ItemFailure {
  phase: Phase;
  error: unknown;
  item: unknown;
  source: Source;
}

export interface Skip extends Omit<ItemFailure, 'source'> {
  number: number;
  origin: Origin;
}

/** When to copy the items as read, since a processor may change them in place. */
export type KeepCopies = 'never' | 'without-origin' | 'always';

interface Part {
  batch: Batch<unknown>;
  first: number;
  /** The record number of each item. */
  numbers: number[];
  /** The items before any processor saw them, if they are needed. */
  originals: unknown[];
}

/** The records of one commit, on their way from the reader to the writer. */
export class Chunk {
  items: unknown[] = [];
  sources: Source[] = [];
  /** The items' keys, in a step that groups. */
  keys: unknown[] = [];
  skips: Skip[] = [];
  /** Items and rejects. */
  records = 0;
  readCount = 0;
  filterCount = 0;
  /** The memory as of the chunk's end, where later chunks are processed before it commits. */
  memory: Snapshot | undefined;
  #parts: Part[] = [];
  /** Made for `keyOf`, once the items are final. */
  #unitStarts: Map<Source | undefined, number> | undefined;

  /** `first` is the number of the batch's first record. */
  static of(batch: Batch<unknown>, first: number, keepCopies: KeepCopies): Chunk {
    const { items, rejects = [] } = batch;
    const numbers: number[] = new Array(items.length);
    for (let index = 0, passed = 0; index < items.length; index++) {
      while (passed < rejects.length && (rejects[passed]?.index ?? 0) <= index) passed++;
      numbers[index] = first + index + passed;
    }
    const copies = keepCopies === 'always' || (keepCopies === 'without-origin' && !batch.origin);
    const chunk = new Chunk();
    // Items that have been processed are garbage, unless they stand in for an origin.
    const kept = !copies && Object.hasOwn(batch, 'origin') && batch.origin ? { ...batch, items: [] } : batch;
    chunk.#parts = [{ batch: kept, first, numbers, originals: copies ? items.map(copyOf) : kept.items }];
    chunk.items = items;
    chunk.sources = numbers;
    chunk.readCount = items.length;
    chunk.records = items.length + rejects.length;
    return chunk;
  }

  get first(): number {
    return this.#parts[0]?.first ?? 0;
  }

  /** Its position and progress are the chunk's. */
  get lastBatch(): Batch<unknown> | undefined {
    return this.#parts.at(-1)?.batch;
  }

  append(piece: Chunk): void {
    // The first piece's arrays may be the reader's own.
    if (this.#parts.length === 1) [this.items, this.sources] = [[...this.items], [...this.sources]];
    for (const item of piece.items) this.items.push(item);
    for (const source of piece.sources) this.sources.push(source);
    for (const key of piece.keys) this.keys.push(key);
    for (const skip of piece.skips) this.skips.push(skip);
    this.#parts.push(...piece.#parts);
    this.records += piece.records;
    this.readCount += piece.readCount;
    this.filterCount += piece.filterCount;
  }

  /** Where a record stood and, if copies are kept, its item as the reader gave it. */
  find(number: number): { item: unknown; origin: Origin } {
    const { batch, first, numbers, originals } = this.#parts.findLast((part) => part.first <= number) as Part;
    const index = batch.rejects?.length ? numbers.indexOf(number) : number - first;
    if (index === -1) {
      const reject = batch.rejects?.find((candidate, passed) => first + candidate.index + passed === number);
      return { item: null, origin: reject?.origin as Origin };
    }
    const item = originals[index];
    return { item, origin: batch.origin?.(index) ?? { source: 'input', content: textOf(item), record: item } };
  }

  /** Where each run of items with one source begins, and then the end. */
  unitBounds(): number[] {
    const starts = this.sources.flatMap((source, index) =>
      index === 0 || source === null || source !== this.sources[index - 1] ? [index] : [],
    );
    return [...starts, this.sources.length];
  }

  /** Tells an item from all others of the step, whatever the chunk size. */
  keyOf(index: number): string {
    const source = this.sources[index];
    if (source === undefined) throw new RangeError(`keyOf takes the index of an item, not ${index}.`);
    if (source === null) return `${this.first}+${index}`;
    this.#unitStarts ??= new Map(this.unitBounds().map((start) => [this.sources[start], start]));
    const nth = index - (this.#unitStarts.get(source) as number);
    return `${numbersOf(source)[0]}${nth > 0 ? `.${nth}` : ''}`;
  }
}

export function numbersOf(source: Source): readonly number[] {
  return typeof source === 'number' ? [source] : (source ?? []);
}

export function placeOf({ number, origin }: Pick<Skip, 'number' | 'origin'>): RecordPlace {
  return { number, source: origin.source, line: origin.line ?? null, key: origin.key ?? null, content: origin.content };
}

function copyOf(item: unknown): unknown {
  try {
    return typeof item === 'object' ? structuredClone(item) : item;
  } catch {
    return item;
  }
}

/** Never throws, whatever the item holds. */
export function textOf(item: unknown): string {
  try {
    return typeof item === 'string' ? item : JSON.stringify(toJson(item));
  } catch {
    return inspect(item, { breakLength: Number.POSITIVE_INFINITY });
  }
}
