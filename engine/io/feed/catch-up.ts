import type { Event } from './event.ts';
import type { FeedPosition } from './position.ts';
import type { Snapshot } from './snapshot.ts';
import type { FeedTable } from './tables.ts';

type Copy = NonNullable<FeedPosition['copy']>;

/**
 * A snapshot that was broken off goes on in a newer one. This keeps, of the changes between the two, those to the rows
 * that have been given. The others are in the newer snapshot, so nothing comes twice.
 */
export async function toCopiedRows(
  events: Event[],
  start: Copy,
  table: FeedTable,
  snapshot: Snapshot,
): Promise<{ events: Event[]; copy: Copy }> {
  const keys = events.flatMap(({ layout, old, row }) =>
    layout.table === table ? [old, row].flatMap((tuple) => (tuple ? [layout.keyText(tuple)] : [])) : [],
  );
  const answers = (start.after ? await snapshot.upTo(table, start.after, keys) : []).values();
  const kept: Event[] = [];
  let copy = start;
  for (const event of events) {
    const { kind, layout, old, row } = event;
    if (layout.table.index < copy.table) kept.push(event);
    if (layout.table !== table || !copy.after) continue;
    const oldWasGiven = old && answers.next().value;
    const isGiven = row && answers.next().value;
    const wasGiven = oldWasGiven ?? isGiven;
    if (kind === 'truncate' || (wasGiven && isGiven !== false)) kept.push(event);
    else if (wasGiven) kept.push({ ...event, kind: 'delete', row: undefined });
    else if (isGiven && !row?.includes(undefined)) kept.push({ ...event, kind: 'insert', old: undefined });
    else if (isGiven) {
      // A row has moved in among those given, and its large values are nowhere to be had. The table begins again.
      kept.push({ kind: 'truncate', layout, committedAt: null });
      copy = { table: copy.table };
    }
  }
  return { events: kept, copy };
}
