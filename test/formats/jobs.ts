// The jobs whose runs are frozen. Their names, steps and parameters must stay, since frozen runs are restarted with them.
import { deepStrictEqual, strictEqual } from 'node:assert';
import * as by from '../../engine/index.ts';

export interface World {
  /** Each job then fails in the middle of its input. */
  broken: boolean;
  target: string;
  service: string;
}

export const ROWS = Array.from({ length: 8 }, (_, index) => ({ n: index + 1, name: `näme, "${index + 1}"` }));
export const PASSWORD = 'a secret parameter';

const schema = by.z.object({ n: by.cell.int(), name: by.z.string() });
const columns = { n: 3, name: 12 };
const encoding = 'windows-1252';

/** By a file's ending: its reader, and its writer. */
export const FORMATS = {
  csv: [(path) => by.csvReader(path, { schema }), (path) => by.csvWriter(path)],
  'tsv.gz': [(path) => by.csvReader(path, { schema, encoding }), (path) => by.csvWriter(path, { encoding })],
  txt: [(path) => by.fixedWidthReader(path, { columns, schema }), (path) => by.fixedWidthWriter(path, { columns })],
  jsonl: [(path) => by.jsonLinesReader(path, { schema }), (path) => by.jsonLinesWriter(path)],
  json: [(path) => by.jsonReader(path, { schema }), (path) => by.jsonWriter(path)],
  xml: [(path) => by.xmlReader(path, { path: 'row', schema }), (path) => by.xmlWriter(path, { path: 'a/b/row' })],
  xlsx: [(path) => by.xlsxReader(path, { schema }), (path) => by.xlsxWriter(path)],
};
export const csvFiles = (pattern) => by.globReader(pattern, FORMATS.csv[0]);

/** One of each kind of value that a context can hold. */
export const KEPT = {
  text: 'é\0"\n😀',
  numbers: [1.5, -0, Number.NaN, Number.NEGATIVE_INFINITY, 2n ** 70n],
  nothing: [null, undefined],
  date: new Date('2027-01-05T10:00:00.123Z'),
  map: new Map([[1n, new Set(['a', true])]]),
  bytes: [Buffer.from('ab'), new Uint8Array([0, 255])],
  bare: Object.assign(Object.create(null), { a: 1 }),
};

/** One of each kind of parameter that can identify an instance, as text. */
export const IDENTITY = {
  text: 'März "1"',
  number: '1.5',
  id: '9007199254740993',
  flag: 'yes',
  at: '2027-01-05T10:00:00+02:00',
  list: 'b,a',
  nested: '{"z":1,"a":null}',
  url: 'postgres://ann:first-password@db.example/shop',
};

const failing = (world: World) => (row) => {
  if (world.broken && row.n === 6) throw new by.FatalError('Broken on purpose.');
  return { n: row.n, name: row.name };
};

function moving(world: World, name: string, read, write, options = {}) {
  return by.defineJob({
    name,
    steps: (step) => [
      step
        .chunk('move', { size: 2, ...options })
        .read(read)
        .process(failing(world))
        .write(write),
    ],
  });
}

export function fileJobs(world: World) {
  const unpublished = () => {
    const writer = by.csvWriter('out/finished.csv.gz');
    return world.broken ? Object.assign(writer, { publish: () => failing(world)({ n: 6 }) }) : writer;
  };
  const pages = () => by.httpReader({ url: `${world.service}/rows?page=1`, paging: { page: 'page' } });
  const routed = () =>
    by.routedWriter(({ n }) => (n % 2 ? 'odd' : 'even'), {
      odd: by.csvWriter('out/routed-odd.csv'),
      even: by.mappedWriter((row) => row, by.csvWriter('out/routed-even.csv')),
    });
  const split = () => by.csvWriter('out/split.csv', { split: { every: 3, by: ({ n }) => n > 4 } });
  const sent = () => by.httpWriter({ url: `${world.service}/rows` });
  const formats = Object.entries(FORMATS).map(([ending, [reader, writer]]) => [
    ending,
    () => reader(`in/rows.${ending}`),
    () => writer(`out/rows.${ending}`),
  ]);
  const [whole, array] = [{ ...world, broken: false }, () => ROWS];
  return [
    ...formats.map(([name, read, write]) => moving(world, name, read, write)),
    moving(world, 'many-files', () => csvFiles('in/part-*.csv'), split),
    moving(world, 'pages', pages, routed),
    // These two fail in their writers.
    moving(whole, 'finished', array, unpublished),
    moving(whole, 'sent', array, sent),
  ];
}

/** Each fills the table that has its name. */
export function databaseJobs(world: World) {
  const { target: url } = world;
  const file = () => by.csvReader('in/rows.csv', { schema });
  const table = () => by.sqlReader({ url, table: 'source', key: ['at', 'id', 'bytes'] });
  const half = ({ partition }) => ROWS.filter(({ n }) => BigInt(n % 2) === partition.value);
  const into = (table) => () => by.sqlWriter({ url, table });
  const staged = () =>
    by.allWriters(
      by.sqlWriter({ url, table: 'staged', publish: 'at-end' }),
      by.sqlWriter({ url, write: (rows, tx) => tx.insert('staged_too', rows), publish: 'at-end' }),
    );
  const halves = { by: () => ({ odd: 1n, even: 0n }), atOnce: 1 };
  return [
    moving(world, 'by_lines', file, into('by_lines'), { size: 1, partition: { count: 2, atOnce: 1 } }),
    moving(world, 'by_keys', table, into('by_keys'), { size: 1, partition: { count: 2, atOnce: 1 } }),
    moving(world, 'by_values', half, into('by_values'), { partition: halves }),
    moving(world, 'staged', file, staged),
    flowJob(world),
  ];
}

/** With a secret, a context, a step's state, a decision and a skipped record. */
function flowJob(world: World) {
  return by.defineJob({
    name: 'flow',
    parameters: by.z.object({ day: by.z.iso.date(), password: by.z.string().meta({ secret: true }) }),
    steps: (step) => [
      step.tasklet('prepare', ({ context, log }) => {
        strictEqual(world.broken, true, 'A completed step has run again.');
        context.kept = KEPT;
        log.info('Prepared');
      }),
      step
        .decide('choose', () => (world.broken ? 'LOAD' : 'ASKED_AGAIN'))
        .on('LOAD', 'move')
        .on('ASKED_AGAIN', step.fail()),
      step
        .chunk('move', { size: 2, skip: { limit: 1 } })
        .read(() => by.csvReader('in/flawed.csv', { schema }))
        .process((row, { state }) => {
          state.sum = (state.sum ?? 0n) + BigInt(row.n);
          return failing(world)(row);
        })
        .write(() => by.sqlWriter({ url: world.target, table: 'flow' }))
        .verify((_totals, { state, replay }) => replay || state.sum === 34n),
      step.tasklet('check', ({ parameters, context }) => {
        strictEqual(parameters.password, PASSWORD);
        deepStrictEqual(context.kept, KEPT);
      }),
    ],
  });
}

const { z } = by;

/** These complete. */
export const OTHER_JOBS = [
  by.defineJob({
    name: 'identity',
    parameters: z.object({
      text: z.string(),
      number: z.number(),
      id: z.bigint(),
      flag: z.boolean(),
      at: z.date(),
      list: z.array(z.string()).transform((list) => new Set(list)),
      nested: z.record(z.string(), z.number().nullable()),
      url: z.string(),
      absent: z.string().optional(),
    }),
    steps: (step) => [step.tasklet('nothing', () => {})],
  }),
  by.defineJob({
    name: 'scheduled',
    parameters: z.object({ day: z.iso.date(), password: z.string().meta({ secret: true }) }),
    steps: (step) => [step.tasklet('check', ({ parameters }) => strictEqual(parameters.password, PASSWORD))],
  }),
];
