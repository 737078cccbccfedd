import type { Repository } from '../repository.ts';
import { unlessTaken } from './schedules.ts';

/** The name of the source that is this repository. */
export const OWN_SOURCE = 'own';

export interface Cursor {
  /** What ended before this is history: it has been dealt with, or the source was not watched yet. */
  since: number;
  /** When the newest execution seen was made, by the source's clock. */
  newest: number;
  unfinished: number[];
}

export async function loadCursor({ db }: Repository, source: string): Promise<Cursor | null> {
  const row = await db.endingCursor.findUnique({ where: { source } });
  return row && JSON.parse(row.state);
}

export async function saveCursor({ db }: Repository, source: string, cursor: Cursor): Promise<void> {
  const state = JSON.stringify(cursor);
  await unlessTaken(db.endingCursor.upsert({ where: { source }, create: { source, state }, update: { state } }));
}
