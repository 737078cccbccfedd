import { FatalError } from '../../define/errors.ts';
import { save } from '../../define/saved.ts';
import type { Scope } from '../../define/scope.ts';
import type { Stage } from '../../define/step.ts';
import { ChunkError } from '../failure.ts';
import { type Chunk, numbersOf, placeOf, type Source } from './chunk.ts';

/** Gives each item its key. Arrays, dates and objects compare by value. */
export function findKeys(chunk: Chunk, stage: Stage, scope: Scope): void {
  chunk.keys = chunk.items.map((item, index) => {
    try {
      const key = stage.run(item, scope);
      if (key === undefined) throw new FatalError('.group was given no key for this item.');
      return typeof key === 'object' && key !== null ? save(key, "the group's key") : key;
    } catch (error) {
      const [number] = numbersOf(chunk.sources[index] as Source);
      throw new ChunkError(error, 'process', number === undefined ? null : placeOf({ number, ...chunk.find(number) }));
    }
  });
}

/** Turns neighbours with one key into one item. */
export function joinGroups(chunk: Chunk): void {
  const groups: unknown[][] = [];
  const sources: (number[] | null)[] = [];
  for (const [index, item] of chunk.items.entries()) {
    const source = chunk.sources[index] as Source;
    if (index === 0 || !Object.is(chunk.keys[index], chunk.keys[index - 1])) {
      groups.push([]);
      // Groups that hold parts of one expanded record can only be skipped together.
      sources.push(index > 0 && source === chunk.sources[index - 1] ? (sources.at(-1) ?? null) : []);
    }
    groups.at(-1)?.push(item);
    const numbers = sources.at(-1);
    if (source === null) sources[sources.length - 1] = null;
    else if (numbers && numbers.at(-1) !== source) numbers.push(source as number);
  }
  chunk.items = groups;
  chunk.sources = sources;
}
