import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as by from 'batchyard';
import { checkReader, checkWriter, runJob } from 'batchyard/testing';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { file, write } from './support.ts';

const rows = Array.from({ length: 8 }, (_, index) => ({ n: index + 1, name: `näme, "${index}"` }));
type Row = (typeof rows)[0];
const schema = by.z.object({ n: by.cell.int().refine((n) => n !== 4), name: by.z.string() });
const columns = { n: 3, name: 12 };
const footerLines = ({ count }: { count: number }) => `T${count}`;
const trailerRecord = { pattern: 'T*', columns: ['count'] };

const formats: [string, (path: string) => by.Writer<Row>, (path: string) => by.Reader<Row>][] = [
  ['out.csv', (path) => by.csvWriter(path, { footerLines }), (path) => by.csvReader(path, { schema, trailerRecord })],
  ['out.tsv.gz', (path) => by.csvWriter(path), (path) => by.csvReader(path, { schema })],
  [
    'out.txt',
    (path) => by.fixedWidthWriter(path, { columns }),
    (path) => by.fixedWidthReader(path, { columns, schema }),
  ],
  ['out.jsonl', (path) => by.jsonLinesWriter(path), (path) => by.jsonLinesReader(path, { schema })],
  ['out.json', (path) => by.jsonWriter(path), (path) => by.jsonReader(path, { schema })],
  ['out.xml', (path) => by.xmlWriter(path, { path: 'a/b/row' }), (path) => by.xmlReader(path, { path: 'row', schema })],
  ['out.xlsx', (path) => by.xlsxWriter(path), (path) => by.xlsxReader(path, { schema })],
  [
    'split.csv',
    (path) => by.csvWriter(path, { footerLines, split: { every: 2, by: ({ n }) => n > 5 } }),
    (path) => by.globReader(join(path, '../*.csv'), (each) => by.csvReader(each, { schema, trailerRecord })),
  ],
];

describe.each(formats)('%s', (name, writer, reader) => {
  test('is read the same through stops and failures', async () => {
    const path = join(scratchFolder(), name);
    await write(writer(path), rows);
    await checkReader({ reader: () => reader(path), items: rows.filter(({ n }) => n !== 4) });
  });

  test('is written the same through stops and failures, and leaves nothing behind', () =>
    checkWriter({
      items: rows,
      target() {
        const folder = scratchFolder();
        const contents = () => readdirSync(folder).map((each) => [each, readFileSync(join(folder, each), 'latin1')]);
        return { writer: () => writer(join(folder, name)), contents };
      },
    }));
});

describe('the checks can fail', () => {
  test('a reader that resumes one record late', async () => {
    const reader = (): by.Reader<Row, number> => {
      let at = 0;
      return {
        open: (position) => {
          at = position === undefined ? 0 : position + 1;
        },
        read(limit) {
          const items = rows.slice(at, at + limit);
          at += items.length;
          return items.length > 0 ? { items, position: at } : null;
        },
      };
    };
    await expect(checkReader({ reader })).rejects.toThrow(/broken with a failure at each chunk/);
  });

  test('a reader whose partitions overlap', async () => {
    const path = file(rows.map((row) => `${row.n}\n`).join(''));
    const reader = () => {
      const whole = by.jsonLinesReader(path);
      const split = whole.split?.bind(whole);
      whole.split = async (_count, session) => [
        ...((await split?.(1, session)) ?? []),
        ...((await split?.(2, session)) ?? []),
      ];
      return whole;
    };
    await expect(checkReader({ reader })).rejects.toThrow(/broken with three partitions/);
  });

  test('a writer that keeps what lies beyond its checkpoint', async () => {
    const target = () => {
      const kept: Row[] = [];
      const writer = (): by.Writer<Row, number> => ({
        write: (items) => void kept.push(...items),
        position: () => kept.length,
        rewind: (length) => void kept.splice(length),
      });
      return { writer, contents: () => kept };
    };
    await expect(checkWriter({ items: rows, target })).rejects.toThrow(/broken with a crash after each write/);
  });
});

test("a file's totals are verified before its output appears, and a later step finds that output", async () => {
  const out = join(scratchFolder(), 'out.jsonl');
  let found: string[] | undefined;
  const job = by.defineJob({
    name: 'bank',
    parameters: by.z.object({ input: by.z.string() }),
    steps: (step) => [
      step
        .chunk('load')
        .read(({ parameters }) =>
          by.csvReader(parameters.input, {
            trailerRecord: {
              pattern: 'T,*',
              columns: ['kind', 'count'],
              schema: by.z.object({ count: by.cell.int() }),
            },
          }),
        )
        .write(() => by.jsonLinesWriter(out))
        .verify(({ counts, envelope }) => counts.readCount === envelope.trailer.count),
      step.tasklet('send', ({ steps }) => {
        found = steps.load?.files;
      }),
    ],
  });
  expect((await runJob(job, { input: file('a,b\n1,2\nT,2\n') })).status).toBe('FAILED');
  expect(readdirSync(join(out, '..'))).not.toContain('out.jsonl');
  expect((await runJob(job, { input: file('a,b\n1,2\nT,1\n') })).status).toBe('COMPLETED');
  expect([found, readFileSync(out, 'utf8')]).toEqual([[out], '{"a":"1","b":"2"}\n']);
});
