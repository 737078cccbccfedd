import type { Repository } from '../repository.ts';
import { UNFINISHED } from './firings.ts';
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

export async function unfinishedRuns({
  db,
}: Repository): Promise<{ id: number; instanceId: number; job: string; startedAt: string | null }[]> {
  const select = { id: true, instanceId: true, job: true, startedAt: true };
  const rows = await db.jobExecution.findMany({
    where: { status: { in: UNFINISHED } },
    select,
    orderBy: { id: 'desc' },
  });
  return rows.map((row) => ({ ...row, startedAt: row.startedAt?.toISOString() ?? null }));
}

export async function loadCursor({ db }: Repository, source: string): Promise<Cursor | null> {
  const row = await db.endingCursor.findUnique({ where: { source } });
  return row && JSON.parse(row.state);
}

export async function saveCursor({ db }: Repository, source: string, cursor: Cursor): Promise<void> {
  const state = JSON.stringify(cursor);
  await unlessTaken(db.endingCursor.upsert({ where: { source }, create: { source, state }, update: { state } }));
}
