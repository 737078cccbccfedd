// Readers run without a schema and baselines build the same objects, so that both sides do the same work.
import { createReadStream, createWriteStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { batchyard as by, chunksOf, drain, fill } from '../kit.mjs';

/** @typedef {import('../kit.mjs').Sale} Sale */
/** @typedef {(path: string, rows: number) => Promise<number>} Bare */

const WIDTHS = { order_id: 9, order_date: 10, customer: 20, email: 24, sku: 9, quantity: 2, total_cents: 8, note: 20 };
const FIELDS = /** @type {[keyof Sale, number][]} */ (Object.entries(WIDTHS));

/** @param {string} path @param {number} rows @param {(chunk: Sale[], isFirst: boolean) => string} encode @returns {Promise<number>} */
async function writeText(path, rows, encode, [head, tail] = ['', '']) {
  let count = 0;
  function* texts() {
    yield head;
    for (const chunk of chunksOf(rows)) {
      yield encode(chunk, count === 0);
      count += chunk.length;
    }
    yield tail;
  }
  const file = createWriteStream(path, { flush: true });
  await (path.endsWith('.gz') ? pipeline(texts(), createGzip(), file) : pipeline(texts(), file));
  return count;
}

/** @param {string} path @param {(line: string) => unknown} parse @returns {Promise<number>} */
function readLines(path, parse) {
  let count = 0;
  return new Promise((resolve) => {
    const lines = createInterface({ input: createReadStream(path) });
    lines.on('line', (line) => (count += parse(line) ? 1 : 0)).on('close', () => resolve(count));
  });
}

/** @type {Bare} */
async function papaRead(path) {
  const Papa = (await import('papaparse')).default;
  const file = createReadStream(path);
  const text = (path.endsWith('.gz') ? file.pipe(createGunzip()) : file).setEncoding('utf8');
  let count = 0;
  await new Promise((complete) => {
    Papa.parse(text, { header: true, skipEmptyLines: true, chunk: ({ data }) => (count += data.length), complete });
  });
  return count;
}

/** @type {Bare} */
async function papaWrite(path, rows) {
  const Papa = (await import('papaparse')).default;
  return writeText(path, rows, (chunk, header) => `${Papa.unparse(chunk, { header, newline: '\n' })}\n`);
}

/** @type {Bare} */
async function saxesRead(path) {
  const parser = new (await import('saxes')).SaxesParser();
  /** @type {Record<string, string>} */
  let record = {};
  let [count, text] = [0, ''];
  parser.on('text', (piece) => (text = piece));
  parser.on('closetag', ({ name }) => {
    if (name === 'sale') [record, count] = [{}, count + 1];
    else record[name] = text;
    text = '';
  });
  for await (const block of createReadStream(path, 'utf8')) parser.write(block);
  return count;
}

/** @param {string} line @returns {object} */
function sliceLine(line) {
  /** @type {Record<string, string>} */
  const row = {};
  let at = 0;
  for (const [name, width] of FIELDS) {
    row[name] = line.slice(at, at + width).trim();
    at += width;
  }
  return row;
}

/** @param {Sale} sale @returns {string} */
function xmlOf(sale) {
  const escaped = (/** @type {unknown} */ value) =>
    String(value).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<sale>${FIELDS.map(([name]) => `<${name}>${escaped(sale[name])}</${name}>`).join('')}</sale>\n`;
}

/** @param {(sale: Sale) => string} encode @returns {Bare} */
const writeLines = (encode) => (path, rows) => writeText(path, rows, (chunk) => chunk.map(encode).join(''));

/**
 * @param {object} format
 * @param {[reader: string, writer: string]} format.names
 * @param {string} format.file
 * @param {number} [format.share]
 * @param {(path: string) => import('batchyard').Reader<unknown, any>} format.reader
 * @param {(path: string) => import('batchyard').Writer<Sale, any>} format.writer
 * @param {[string, Bare]} format.bareRead
 * @param {[string, Bare]} format.bareWrite
 * @returns {import('../kit.mjs').Case[]}
 */
function pair({ names, file, share, reader, writer, bareRead, bareWrite }) {
  const pathIn = (/** @type {{ folder: string }} */ { folder }) => join(folder, file);
  const write = (/** @type {import('../kit.mjs').Setting} */ setting) => fill(writer(pathIn(setting)), setting.rows);
  const side = (/** @type {[string, Bare]} */ [baseline, run]) => ({
    share,
    baseline,
    bare: (/** @type {import('../kit.mjs').Setting} */ setting) => run(pathIn(setting), setting.rows),
  });
  return [
    { name: names[0], ...side(bareRead), prepare: write, ours: (setting) => drain(reader(pathIn(setting))) },
    { name: names[1], ...side(bareWrite), ours: write },
  ];
}

const csv = { reader: by.csvReader, writer: by.csvWriter };

export default [
  ...pair({
    names: ['csvReader', 'csvWriter'],
    file: 'sales.csv',
    ...csv,
    bareRead: ['papaparse', papaRead],
    bareWrite: ['papaparse', papaWrite],
  }),
  ...pair({
    names: ['csvReader, gzip', 'csvWriter, gzip'],
    file: 'sales.csv.gz',
    ...csv,
    bareRead: ['zlib, papaparse', papaRead],
    bareWrite: ['papaparse, zlib', papaWrite],
  }),
  ...pair({
    names: ['globReader, 200 rows a file', 'csvWriter, 200 rows a file'],
    file: 'sales.csv',
    share: 0.5,
    reader: (path) => by.globReader(join(path, '../*.csv'), (each) => by.csvReader(each)),
    writer: (path) => by.csvWriter(path, { split: { every: 200 } }),
    bareRead: [
      'papaparse',
      async (path) => {
        let count = 0;
        for (const name of await readdir(join(path, '..'))) count += await papaRead(join(path, '..', name), 0);
        return count;
      },
    ],
    bareWrite: [
      'papaparse',
      async (path, rows) => {
        let count = 0;
        while (count < rows) count += await papaWrite(`${path}.${count}`, Math.min(200, rows - count));
        return count;
      },
    ],
  }),
  ...pair({
    names: ['fixedWidthReader', 'fixedWidthWriter'],
    file: 'sales.txt',
    reader: (path) => by.fixedWidthReader(path, { columns: WIDTHS }),
    writer: (path) => by.fixedWidthWriter(path, { columns: WIDTHS }),
    bareRead: ['readline, slice', (path) => readLines(path, sliceLine)],
    bareWrite: [
      'padEnd',
      writeLines((sale) => `${FIELDS.map(([name, width]) => String(sale[name]).padEnd(width)).join('')}\n`),
    ],
  }),
  ...pair({
    names: ['jsonLinesReader', 'jsonLinesWriter'],
    file: 'sales.jsonl',
    reader: by.jsonLinesReader,
    writer: by.jsonLinesWriter,
    bareRead: ['readline, JSON.parse', (path) => readLines(path, JSON.parse)],
    bareWrite: ['JSON.stringify', writeLines((sale) => `${JSON.stringify(sale)}\n`)],
  }),
  ...pair({
    names: ['jsonReader', 'jsonWriter'],
    file: 'sales.json',
    reader: by.jsonReader,
    writer: by.jsonWriter,
    bareRead: ['JSON.parse of the whole file', async (path) => JSON.parse(await readFile(path, 'utf8')).length],
    bareWrite: [
      'JSON.stringify',
      (path, rows) =>
        writeText(path, rows, (chunk, isFirst) => (isFirst ? '' : ',') + JSON.stringify(chunk).slice(1, -1), [
          '[',
          ']',
        ]),
    ],
  }),
  ...pair({
    names: ['xmlReader', 'xmlWriter'],
    file: 'sales.xml',
    reader: (path) => by.xmlReader(path, { path: 'sales/sale' }),
    writer: (path) => by.xmlWriter(path, { path: 'sales/sale' }),
    bareRead: ['saxes', saxesRead],
    bareWrite: [
      'template strings',
      (path, rows) => writeText(path, rows, (chunk) => chunk.map(xmlOf).join(''), ['<sales>', '</sales>']),
    ],
  }),
  ...pair({
    names: ['xlsxReader', 'xlsxWriter'],
    file: 'sales.xlsx',
    share: 0.25,
    reader: by.xlsxReader,
    writer: by.xlsxWriter,
    bareRead: [
      'read-excel-file',
      async (path) => (await (await import('read-excel-file/node')).readSheet(path)).length - 1,
    ],
    bareWrite: [
      'write-excel-file',
      async (path, rows) => {
        const data = [...chunksOf(rows)].flat().map((sale) => Object.values(sale));
        await (await import('write-excel-file/node')).default(data).toFile(path);
        return data.length;
      },
    ],
  }),
];
