import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cell, csvReader, globReader, InputChangedError, z } from 'batchyard';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { file, items, read } from './support.ts';

const lines = (count: number) =>
  `id,name\n${Array.from({ length: count }, (_, n) => `${n + 1},näme ${n + 1}\n`).join('')}`;

describe('one file', () => {
  const content = lines(50_000);
  const checkpoint = async () => (await read(csvReader(file(content)), { limit: 1 })).positions[39_999];

  test('goes on in a copy that is mended right after the checkpoint', async () => {
    const from = await checkpoint();
    const mended = content.replace('40001,näme', '40001,mended').replace('\n40002,', '\nbad\n40002,');
    for (const copy of [
      mended,
      gzipSync(mended),
      gzipSync(mended, { level: 0 }),
      Buffer.from(`\uFEFF${mended}`, 'utf16le'),
    ]) {
      const reader = csvReader(file(copy, 'copy.csv'));
      const { items, rejects } = await read(reader, { from });
      expect([items.length, items[0], rejects[0]?.origin.line]).toEqual([
        10_000,
        { id: '40001', name: 'mended 40001' },
        40_003,
      ]);
      expect(reader.describe?.(from as never)).toMatch(/^line 40,002 of .*copy.csv$/);
    }
  });

  test('reads and passes over a record that spans many blocks', async () => {
    const long = content.replaceAll(/[,\n]/g, ' ');
    const path = file(`id,name\n1,${long}\n2,b\n`);
    const { items, positions } = await read(csvReader(path), { limit: 1 });
    expect(items[0].name === long).toBe(true);
    expect((await read(csvReader(path), { from: positions[0] })).items).toEqual([{ id: '2', name: 'b' }]);
  });

  test('refuses any change before the checkpoint', async () => {
    const from = await checkpoint();
    const changes = [
      ['id,', 'ID,'],
      ['\n20000,', '\n20001,'],
      ['näme 40000', 'näme 40009'],
      [/\n30000,.*/s, '\n'],
    ] as const;
    for (const [before, after] of changes) {
      await expect(read(csvReader(file(content.replace(before, after))), { from })).rejects.toThrow(InputChangedError);
    }
  });

  test('counts off records when the operator accepts a change', async () => {
    const path = file(content.replace('näme 7\n', 'a much longer name\n'));
    const { items, positions } = await read(csvReader(path), { from: await checkpoint(), acceptChangedInput: true });
    expect([items.length, items[0]?.id]).toEqual([10_000, '40001']);
    expect((await read(csvReader(path), { from: positions[0] })).items).toHaveLength(9900);
  });

  test('notices that a last line without a line break has grown', async () => {
    const from = (await read(csvReader(file('a\n12')))).positions[0];
    await expect(read(csvReader(file('a\n123\n')), { from })).rejects.toThrow(InputChangedError);
    expect((await read(csvReader(file('a\n12\n3\n')), { from })).items).toEqual([{ a: '3' }]);
  });
});

describe('many files', () => {
  function folderWith(files: Record<string, string>) {
    const folder = scratchFolder();
    for (const [name, content] of Object.entries(files)) file(content, name, folder);
    return {
      folder,
      reader: () =>
        globReader(join(folder, '*.csv'), (path) => csvReader(path, { schema: z.object({ n: cell.int() }) })),
    };
  }

  test('are read in the order of their names, each with its own header', async () => {
    const { reader } = folderWith({
      'p10.csv': 'x;N\n0;3\n',
      'p2.csv': 'n\n1\n2\n',
      'p3.csv': 'n\n',
      'p.txt': 'n\n9\n',
    });
    expect(await items(reader())).toEqual([{ n: 1 }, { n: 2 }, { n: 3 }]);
  });

  test('a restart keeps to the first list, and refuses a change in a finished file', async () => {
    const { folder, reader } = folderWith({ 'b.csv': 'n\n1\n', 'c.csv': 'n\n2\n3\n' });
    const from = (await read(reader(), { limit: 1 })).positions[1];
    file('n\n0\n', 'a.csv', folder);
    file('n\n9\n', 'd.csv', folder);
    expect((await read(reader(), { from })).items).toEqual([{ n: 3 }]);
    expect(reader().describe?.(from as never)).toMatch(/line 3 of .*c.csv, file 2 of 2/);
    rmSync(join(folder, 'b.csv'));
    await expect(read(reader(), { from })).rejects.toThrow(InputChangedError);
    expect((await read(reader(), { from, acceptChangedInput: true })).items).toEqual([{ n: 3 }]);
  });

  test('a thousand files make a small checkpoint', async () => {
    const { reader } = folderWith(
      Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`sales-of-store-${n}.csv`, 'n\n1\n'])),
    );
    const { items, positions } = await read(reader());
    expect(items).toHaveLength(1000);
    expect(JSON.stringify(positions[500]).length).toBeLessThan(1000);
  });

  test('a bad record names its file and can be replayed', async () => {
    const { reader } = folderWith({ 'a.csv': 'n\nx\n' });
    const origin = (await read(reader())).rejects[0]?.origin;
    expect(origin?.source).toMatch(/a.csv$/);
    expect(reader().revive?.({ ...(origin?.record as object), n: '4' })).toEqual({ n: 4 });
  });

  test('no match fails, unless that is allowed', async () => {
    const pattern = join(scratchFolder(), '*.csv');
    await expect(read(globReader(pattern, (path) => csvReader(path)))).rejects.toThrow(/No file matches.*allowEmpty/);
    expect(await items(globReader(pattern, (path) => csvReader(path), { allowEmpty: true }))).toEqual([]);
  });
});
