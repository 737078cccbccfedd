import type { Repository } from '../repository.ts';
import { unlessTaken } from './schedules.ts';

export async function loadCursor<State>({ db }: Repository, source: string): Promise<State | null> {
  const row = await db.endingCursor.findUnique({ where: { source } });
  return row && JSON.parse(row.state);
}

export async function saveCursor({ db }: Repository, source: string, cursor: object): Promise<void> {
  const state = JSON.stringify(cursor);
  await unlessTaken(db.endingCursor.upsert({ where: { source }, create: { source, state }, update: { state } }));
}
