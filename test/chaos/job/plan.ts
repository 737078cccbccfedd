/** What a trial tells its job, through the environment. */
export interface Plan {
  mode: string;
  writer: string;
  /** Holds `in-PART.csv` for each part of the input, and the folder `out`. */
  folder: string;
  /** Of a target that is a database. */
  url: string | undefined;
  table: string;
  chunkSize: number;
  records: number;
}

export interface Row {
  id: number;
  amount: number;
  note: string;
}
