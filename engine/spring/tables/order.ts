import type { Tables } from './database.ts';

const LONGEST_WALK = 5_000;

/** One way to list executions newest first from a cursor, as SQL about `e`. */
export interface Order {
  by: string;
  /** The same order in terms that no index has, so that the planner picks an index for the conditions. */
  unindexed: string;
  /** The conditions for the first few thousand executions, and for the rest if there are more. */
  near: string;
  far: string | null;
}

export async function newestId({ query, prefix }: Tables): Promise<number> {
  const [row] = await query<{ id: number | null }>(`SELECT MAX(JOB_EXECUTION_ID) AS "id" FROM ${prefix}JOB_EXECUTION`);
  return row?.id ?? 0;
}

export const BY_ID = 'e.JOB_EXECUTION_ID DESC';

/** Needs no index but Spring's own key. */
export async function orderById(tables: Tables, before: number | undefined): Promise<Order> {
  const end = before ?? (await newestId(tables)) + 1;
  const edge = end - LONGEST_WALK;
  return {
    by: BY_ID,
    unindexed: 'e.JOB_EXECUTION_ID + 0 DESC',
    near: `e.JOB_EXECUTION_ID >= ${edge} AND e.JOB_EXECUTION_ID < ${BigInt(end)}`,
    far: edge > 0 ? `e.JOB_EXECUTION_ID + 0 < ${edge}` : null,
  };
}

/** For what was made before a time. Which id that begins at, only a look at all of them could tell. */
export async function orderByTime(tables: Tables, before: number | undefined, to: string): Promise<Order> {
  const timeOf = async (rest: string): Promise<string> => {
    const [row] = await tables.query<{ at: string }>(
      `SELECT e.CREATE_TIME AS "at" FROM ${tables.prefix}JOB_EXECUTION e WHERE ${rest}`,
    );
    return row ? `'${row.at}'` : '';
  };
  let start = `e.CREATE_TIME < ${tables.clock.literal(Date.parse(to))}`;
  if (before !== undefined) {
    // The last page's last execution may have been removed since.
    const at = (await timeOf(`e.JOB_EXECUTION_ID <= ${BigInt(before)} ORDER BY ${BY_ID} LIMIT 1`)) || 'NULL';
    start += ` AND e.CREATE_TIME <= ${at} AND NOT (e.CREATE_TIME = ${at} AND e.JOB_EXECUTION_ID >= ${before})`;
  }
  const edge = await timeOf(`${start} ORDER BY e.CREATE_TIME DESC LIMIT 1 OFFSET ${LONGEST_WALK}`);
  return {
    by: `e.CREATE_TIME DESC, ${BY_ID}`,
    unindexed: `e.CREATE_TIME + INTERVAL '0' SECOND DESC, ${BY_ID}`,
    near: edge ? `${start} AND e.CREATE_TIME >= ${edge}` : start,
    far: edge ? `e.CREATE_TIME < ${edge}` : null,
  };
}
