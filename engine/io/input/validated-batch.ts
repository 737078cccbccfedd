import type { Batch, Origin, Reject } from '../../define/reader.ts';

/** Makes an item of each raw record, and a reject of each for which `item` throws. */
export function validatedBatch<Raw, Item>(
  records: readonly Raw[],
  item: (raw: Raw) => Item,
  origin: (raw: Raw, index: number) => Origin,
): Omit<Batch<Item>, 'position'> {
  const items: Item[] = [];
  const rejects: Reject[] = [];
  for (let index = 0; index < records.length; index++) {
    try {
      items.push(item(records[index] as Raw));
    } catch (error) {
      rejects.push({ index: items.length, error, origin: origin(records[index] as Raw, index) });
    }
  }
  const originOf = (itemIndex: number): Origin => {
    const index = itemIndex + rejects.filter((reject) => reject.index <= itemIndex).length;
    return origin(records[index] as Raw, index);
  };
  return { items, rejects, origin: originOf };
}
