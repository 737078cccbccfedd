import { DataError, FatalError } from '../../define/errors.ts';
import { suggest } from '../../define/suggest.ts';
import type { Writer } from '../../define/writer.ts';
import { show } from '../input/schema.ts';
import { combine, type Share } from './combine.ts';

function whole<Item>(items: Item[]): Share<Item> {
  return { items, sources: items.map((_, index) => index) };
}

/** Gives every item to each writer, in this order. Writers to one database share the chunk's transaction. */
export function allWriters<Item>(...writers: Writer<NoInfer<Item>>[]): Writer<Item> {
  return combine(Object.fromEntries(writers.map((writer, index) => [index + 1, writer])), (items: Item[]) =>
    writers.map(() => whole(items)),
  );
}

/** Gives each item to the writer that `rule` names, or to several. An item for which it names none is refused. */
export function routedWriter<Item, Name extends string = string>(
  rule: (item: Item) => NoInfer<Name> | readonly NoInfer<Name>[],
  writers: Record<Name, Writer<NoInfer<Item>>>,
): Writer<Item> {
  const names = Object.keys(writers);
  return combine(writers, (items: Item[]) => {
    const shares = new Map(names.map((name) => [name, whole<Item>([])]));
    items.forEach((item, itemIndex) => {
      const chosen = new Set<unknown>([rule(item)].flat());
      if (chosen.size === 0) throw new DataError('The rule names no writer for this record.', { itemIndex });
      for (const name of chosen) {
        const share = shares.get(String(name));
        if (!share) {
          throw new DataError(`There is no writer ${show(String(name))}. ${suggest(String(name), names)}`, {
            itemIndex,
          });
        }
        share.items.push(item);
        share.sources.push(itemIndex);
      }
    });
    return [...shares.values()];
  });
}

/** Gives `writer` what `map` makes of each item: one thing, an array of them, or `null` for nothing. */
export function mappedWriter<Item, Mapped>(
  map: (item: Item) => Mapped | readonly Mapped[] | null,
  writer: Writer<NoInfer<Mapped>>,
): Writer<Item> {
  return combine({ mapped: writer }, (items: Item[]) => {
    const share = whole<unknown>([]);
    items.forEach((item, index) => {
      const mapped = map(item);
      if (mapped === undefined) throw new FatalError("mappedWriter's function gave undefined. Give null for nothing.");
      for (const part of mapped === null ? [] : [mapped].flat()) {
        share.items.push(part);
        share.sources.push(index);
      }
    });
    return [share];
  });
}
