import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as by from 'batchyard';
import type { Plan, Row } from './plan.ts';

type MakeWriter = (plan: Plan, fileName: string) => by.Writer<Row>;

const file =
  (extension: string, make: (path: string) => by.Writer<Row>): MakeWriter =>
  ({ folder }, fileName) =>
    make(join(folder, 'out', `${fileName}.${extension}`));

export const WRITERS = {
  table: ({ url, table }) => by.sqlWriter({ url, table }),
  staged: ({ url, table }) => by.sqlWriter({ url, table, publish: 'at-end' }),
  // The wait leaves half a chunk in an open transaction, for faults to find.
  statements: ({ url, table }) =>
    by.sqlWriter<Row>({
      url,
      async write(rows, tx) {
        await tx.insert(table, rows.slice(0, 1));
        await sleep(8);
        if (rows.length > 1) await tx.insert(table, rows.slice(1));
      },
    }),
  csv: file('csv', (path) => by.csvWriter(path, { encoding: 'latin1' })),
  'csv-gzip': file('csv.gz', (path) => by.csvWriter(path)),
  'csv-split': file('csv', (path) => by.csvWriter(path, { split: { every: 300 } })),
  'fixed-width': file('txt', (path) => by.fixedWidthWriter(path, { columns: { id: 8, amount: 8, note: 8 } })),
  json: file('json', (path) => by.jsonWriter(path)),
  'json-lines': file('jsonl', (path) => by.jsonLinesWriter(path)),
  xml: file('xml', (path) => by.xmlWriter(path, { path: 'rows/row' })),
  xlsx: file('xlsx', (path) => by.xlsxWriter(path)),
} satisfies Record<string, MakeWriter>;
