import { resolve } from 'node:path';

const data = process.env.BATCHYARD_DATA ?? '.batchyard';

/** The database that the examples load. */
export const warehouse = process.env.WAREHOUSE_URL || `sqlite:${resolve(data, 'warehouse.db')}`;

/** A place for a file that the console can offer for download. */
export function output(name: string): string {
  return resolve(data, 'outputs', name);
}
