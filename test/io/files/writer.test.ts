import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { csvReader, csvWriter, FatalError, jsonWriter } from 'batchyard';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { call, complete, items, session, write } from './support.ts';

function spyOnWrites() {
  const spy = vi.spyOn(fs, 'writeSync');
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

function place(name = 'out.csv') {
  const folder = scratchFolder();
  const path = join(folder, name);
  return { folder, path, text: () => fs.readFileSync(path, 'utf8'), names: () => fs.readdirSync(folder).sort() };
}

/** An attempt that has committed the row 1. */
async function begun(path: string, options = {}) {
  const [writer, first] = [csvWriter(path, options), session()];
  await writer.open?.(undefined, first);
  await writer.write([{ n: 1 }], call);
  await writer.sync?.();
  return { writer, first, position: writer.position?.(), second: { ...first, attempt: 2 } };
}

describe('CSV', () => {
  test('quotes what needs it', async () => {
    const { path, text } = place();
    await write(csvWriter(path), [
      { a: 'a,b', b: 'say "hi"', c: 'two\nlines', d: '#1', e: -1.5, f: 2n ** 64n, g: new Date(0), h: null, i: [1] },
    ]);
    expect(text()).toBe(
      'a,b,c,d,e,f,g,h,i\n"a,b","say ""hi""","two\nlines",#1,-1.5,18446744073709551616,1970-01-01T00:00:00.000Z,,[1]\n',
    );
    expect(await items(csvReader(path))).toMatchObject([{ a: 'a,b', b: 'say "hi"', c: 'two\nlines', d: '#1' }]);
  });

  test('marks only what a spreadsheet would run', async () => {
    const { path, text } = place();
    const run = ['=1+1', '+SUM(A1)', '-2+3+cmd|x!A0', '@SUM(A1)', '-A1', '-E5', '\t=1', '＝1'];
    const left = ['-5', '+1.5e3', '-12%', '+1 (555) 010-9999', '+44 20 7946 0000 x12', '@ada_b', '-', 'a=b'];
    await write(
      csvWriter(path),
      [...run, ...left].map((value) => ({ '=title': value })),
    );
    expect(text().trimEnd().split('\n')).toEqual(["'=title", ...run.map((value) => `'${value}`), ...left]);
    await write(csvWriter(path, { markFormulas: false, header: false }), [{ a: '=1+1' }]);
    expect(text()).toBe('=1+1\n');
  });

  test('a column that only a later row has fails the step, unless the job lists the columns', async () => {
    const { path, text } = place();
    const rows: object[] = [{ a: 1, constructor: 2 }, { a: 3 }, { b: 5, a: 4 }];
    await expect(write(csvWriter(path), rows)).rejects.toThrow(/column "b", which the first row lacked/);
    await write(csvWriter(path, { columns: { b: 'The B', constructor: 'C', a: 'A' } }), rows);
    expect(text()).toBe('The B,C,A\n,2,1\n,,3\n5,,4\n');
  });

  test('a character that the encoding lacks is a fault of its record', async () => {
    const { path } = place();
    const writer = () => csvWriter(path, { encoding: 'windows-1252' });
    await write(writer(), [{ é: '€' }]);
    expect([...fs.readFileSync(path)]).toEqual([0xe9, 10, 0x80, 10]);
    await expect(write(writer(), [{ a: 'a' }, { a: '王' }])).rejects.toMatchObject({
      itemIndex: 1,
      message: expect.stringContaining('王'),
    });
  });
});

describe('exactly once', () => {
  test('an earlier attempt that wakes up cannot spoil the file', async () => {
    const { path, text, names } = place();
    fs.writeFileSync(path, 'old', { mode: 0o600 });
    const { writer: stale, position, second } = await begun(path);
    const writer = csvWriter(path);
    await stale.write([{ n: 98 }], call);
    await stale.sync?.();
    await writer.open?.(position, second);
    await writer.write([{ n: 2 }], call);
    expect(text()).toBe('old');
    await complete(writer, second);
    await stale.write([{ n: 99 }], call);
    await stale.sync?.();
    await Promise.all([stale.close?.(), writer.close?.()]);
    expect([text(), names(), fs.statSync(path).mode & 0o777]).toEqual(['n\n1\n2\n', ['out.csv'], 0o600]);
  });

  test('an attempt that died before its first commit loses nothing, even if the path has changed', async () => {
    const { folder, path, names } = place();
    const { writer, position, second } = await begun(path);
    const other = join(folder, 'other.csv');
    for (const [each, given] of [
      [writer, second],
      [csvWriter(other), { ...second, attempt: 3 }],
    ] as const) {
      await each.open?.(position, given);
      await each.write([{ n: given.attempt }], call);
      await (given.attempt === 3 ? complete(each, given) : each.sync?.());
      await each.close?.();
    }
    expect([fs.readFileSync(other, 'utf8'), names()]).toEqual(['n\n1\n3\n', ['other.csv']]);
  });

  test('a write is undone, also one that reached the disk or chose the columns', async () => {
    const { path, text } = place();
    const [writer, given] = [csvWriter(path), session()];
    await writer.open?.(undefined, given);
    const start = writer.position?.();
    await writer.write([{ large: 'x'.repeat(1_000_000) }], call);
    await writer.rewind?.(start as never);
    await writer.write([{ n: 1 }], call);
    await complete(writer, given);
    await writer.close?.();
    expect(text()).toBe('n\n1\n');
  });

  test.each(['out.csv', 'out.csv.gz'])(
    'publishing %s is safe to repeat, and is not fooled by another file',
    async (name) => {
      const { path, names } = place(name);
      const { writer, second } = await begun(path);
      await writer.finish?.();
      const finished = writer.position?.() as never;
      await writer.close?.();
      const publish = () => csvWriter(path).publish?.(finished, { tx: undefined, session: second });
      expect([await publish(), await publish(), names()]).toEqual([[path], [path], [name]]);
      fs.utimesSync(path, 0, 0);
      await expect(publish()).rejects.toThrow(/is gone/);
    },
  );

  test('a draft that is gone or short is refused, and one that is not needed is removed', async () => {
    const { folder, path, names } = place();
    const { writer, position, second } = await begun(path);
    await writer.close?.();
    fs.truncateSync(join(folder, names()[0] as string), 3);
    await expect(csvWriter(path).open?.(position, second)).rejects.toThrow(/cut short, with 3 of 4 bytes/);
    await csvWriter(path).discard?.(position, second);
    expect(names()).toEqual([]);
    await expect(csvWriter(path).open?.(position, second)).rejects.toThrow(/is gone/);
  });

  test.each(['the disk is full', 'the footer fails'])(
    'if %s at the end, a restart gives a whole file with one footer',
    async (fault) => {
      const { path, text } = place();
      const footerLines = vi.fn(({ count }) => `total ${count}`);
      const { writer, position, second } = await begun(path, { footerLines });
      const fail = () => {
        throw Object.assign(new Error(fault), fault.includes('disk') && { code: 'ENOSPC', syscall: 'write' });
      };
      (fault.includes('disk') ? spyOnWrites() : footerLines).mockImplementationOnce(fail);
      await expect(writer.finish?.()).rejects.toThrow(fault);
      expect(fs.existsSync(path)).toBe(false);
      await writer.open?.(position, second);
      await complete(writer, second);
      await writer.close?.();
      expect(text()).toBe('n\n1\ntotal 1\n');
    },
  );

  test('holds its path, and writes a replay to a sibling', async () => {
    const { folder, path } = place('out.csv.gz');
    const lock = vi.fn(async () => {});
    const sibling = join(folder, 'out.replay-7.csv.gz');
    expect(await write(csvWriter(path), [{ n: 1 }], session({ replayId: 7, lock }))).toEqual([sibling]);
    expect(lock).toHaveBeenCalledWith(sibling);
    expect(gunzipSync(fs.readFileSync(sibling)).toString()).toBe('n\n1\n');
    await expect(write(csvWriter(folder), [])).rejects.toThrow(FatalError);
  });
});

describe('split output', () => {
  test('every so many records, each file whole', async () => {
    const { path } = place('out.json');
    const files = (await write(jsonWriter(path, { split: { every: 2 } }), [1, 2, 3, 4])) ?? [];
    expect(files.map((each) => [basename(each), JSON.parse(fs.readFileSync(each, 'utf8'))])).toEqual([
      ['out-00001.json', [1, 2]],
      ['out-00002.json', [3, 4]],
    ]);
  });

  test('by a key, which cannot leave the folder', async () => {
    const { folder, path, names } = place('{key}.csv');
    const rows = ['north', '../x', 'north', 'North', ''].map((key, n) => ({ key, n }));
    await write(
      csvWriter(path, { split: { by: (row: (typeof rows)[0]) => row.key }, footerLines: ({ count }) => `${count}` }),
      rows,
    );
    expect(names()).toEqual(['%2E.%2Fx.csv', '(empty).csv', 'North~2.csv', 'north.csv']);
    expect(fs.readFileSync(join(folder, 'north.csv'), 'utf8')).toBe('key,n\nnorth,0\nnorth,2\n2\n');
  });
});

test('a draft whose frames do not add up is refused, and nothing is published', async () => {
  const [folder, given] = [scratchFolder(), session()];
  const writer = csvWriter(join(folder, 'out.csv'), { split: { every: 2 } });
  await writer.open(undefined, given);
  writer.write([{ n: 1 }, { n: 2 }], call);
  await writer.sync();
  const [draft] = fs.readdirSync(folder);
  fs.writeFileSync(join(folder, draft), Buffer.from([0, 255]), { flag: 'r+' });
  await expect(complete(writer, given).finally(() => writer.close())).rejects.toThrow('so far is damaged');
  expect(fs.readdirSync(folder).filter((name) => !name.startsWith('.'))).toEqual([]);
});
