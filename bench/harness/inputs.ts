import { spawn } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import type { Lab } from './lab.ts';
import { fileOutcome, psql } from './targets.ts';

const MAKE_SALES = fileURLToPath(new URL('../../examples/make-sales.mjs', import.meta.url));

export function orders(lab: Lab, records: number): Promise<string> {
  return lab.input(`orders-${records}.csv`, (path) =>
    pipeline(spawn(process.execPath, [MAKE_SALES, String(records)]).stdout, createWriteStream(path)),
  );
}

/** Every so many orders have a negative price, which the table's CHECK refuses. */
export function ordersWithBad(lab: Lab, records: number, every: number): Promise<string> {
  const spoil = (line: string): string => line.replace(/(SKU-\d+),\d+,/, '$1,1,-');
  return lab.input(`orders-${records}-bad-${every}.csv`, async (path) => {
    const lines = await linesOf(await orders(lab, records));
    await writeFile(path, lines.map((line, index) => (index % every === 0 ? spoil(line) : line)).join(''));
  });
}

/** A folder with the orders in so many files. */
export function ordersInFiles(lab: Lab, records: number, files: number): Promise<string> {
  return lab.input(`orders-${records}-in-${files}`, async (folder) => {
    const [header, ...lines] = await linesOf(await orders(lab, records));
    const each = Math.ceil(records / files);
    await mkdir(folder, { recursive: true });
    for (let file = 0; file < files; file++) {
      await writeFile(join(folder, `${file}.csv`), header + lines.slice(file * each, (file + 1) * each).join(''));
    }
  });
}

/** What a job must make of these orders. PostgreSQL works it out, so that it rests on none of the programs timed. */
export async function salesOf(lab: Lab, input: string): Promise<{ path: string; rows: number }> {
  const cleaned = `SELECT order_id, order_date, customer, regexp_replace(email, '^(.)[^@]*', '\\1***') AS email,
    lower(trim(channel)) AS channel, sku, quantity, quantity * unit_cents AS total_cents, note
    FROM orders WHERE quantity > 0 AND unit_cents >= 0 ORDER BY order_id`;
  const path = await lab.input(`sales-of-${input.slice(lab.inputs.length + 1)}`, async (path) =>
    psql(
      (await lab.postgres()).url,
      `CREATE TEMPORARY TABLE orders (order_id bigint, order_date date, customer text, email text, channel text,
        sku text, quantity int, unit_cents bigint, note text)`,
      `\\copy orders FROM '${input}' CSV HEADER`,
      `\\copy (${cleaned.replaceAll('\n', '')}) TO '${path}' CSV HEADER`,
    ),
  );
  return { path, rows: (await fileOutcome(path)).rows };
}

/** A file with the columns c0, c1 and so on. `cell` gives CSV text. */
export function texts(
  lab: Lab,
  name: string,
  records: number,
  columns: number,
  cell: (serial: number) => string,
): Promise<string> {
  const line = (make: (column: number) => string): string =>
    `${Array.from({ length: columns }, (_, column) => make(column))}\n`;
  function* lines(): Generator<string> {
    yield line((column) => `c${column}`);
    for (let row = 0; row < records; row++) yield line((column) => cell(row * columns + column));
  }
  return lab.input(`${name}-${records}.csv`, (path) => pipeline(lines, createWriteStream(path)));
}

async function linesOf(path: string): Promise<string[]> {
  return (await readFile(path, 'utf8')).split(/^/m);
}
