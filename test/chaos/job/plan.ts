/** What a trial tells its job, through the environment. */
export interface Plan {
  mode: string;
  writer: string;
  /** Holds `in-PART.csv` for each part of the input, and the folder `out`. */
  folder: string;
  /** Of a target that is a database. */
  url: string | undefined;
  /** Of the database that a change feed follows. */
  sourceUrl?: string;
  table: string;
  chunkSize: number;
  records: number;
}

export interface Row {
  id: number;
  amount: number;
  note: string;
}

/** The last write to a feed's source is a row with this id, whose amount is the sum of all others. It also sorts last. */
export const LAST_ID = 2_000_000_000;
