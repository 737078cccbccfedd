import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { cell, InputChangedError, xlsxReader, xlsxWriter, z } from 'batchyard';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import writeExcel from 'write-excel-file/node';
import { ZipFile } from 'yazl';
import { workbookParts } from '../../../engine/io/formats/xlsx/parts.ts';
import { scratchFolder } from '../../support/repositories.ts';
import { file, items, read, write } from './support.ts';

/** A workbook that another library wrote, with shared strings. */
async function workbook(sheets: Record<string, unknown[][]>) {
  const list = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' }));
  return file(await writeExcel(list as never).toBuffer(), 'in.xlsx');
}

async function withSheet(rows: string, prolog = '') {
  const zip = new ZipFile();
  for (const [name, xml] of workbookParts('Data')) zip.addBuffer(Buffer.from(xml), name);
  zip.addBuffer(
    Buffer.from(`${prolog}<worksheet><sheetData>${rows}</sheetData></worksheet>`),
    'xl/worksheets/sheet1.xml',
  );
  zip.end();
  return file(await buffer(zip.outputStream), 'in.xlsx');
}

test('reads cells as their user sees them, below a title and beside an empty column', async () => {
  const path = await workbook({
    Data: [
      ['Report'],
      [],
      [null, 'Zip', 'Day', 'Price', 'Paid', 'Note'],
      [null, { value: 7, format: '00000' }, new Date('2008-07-11'), 0.1 + 0.2, true],
      [null, 'x', new Date('2008-07-11T09:30Z'), 1.234, false, 'ü'],
    ],
  });
  expect(await items(xlsxReader(path))).toEqual([
    { Zip: '00007', Day: '2008-07-11', Price: '0.3', Paid: 'true', Note: '' },
    { Zip: 'x', Day: '2008-07-11T09:30:00', Price: '1.234', Paid: 'false', Note: 'ü' },
  ]);
  // A stored number has no decimal mark to mistake.
  const schema = z.object({ price: cell.decimal({ decimalMark: ',' }) });
  expect(await items(xlsxReader(path, { schema }))).toEqual([{ price: '0.3' }, { price: '1.234' }]);
  const { messages } = await read(xlsxReader(path, { schema: z.object({ zip: cell.int() }) }));
  expect(messages).toEqual([expect.stringMatching(/sheet "Data", row 5: column zip holds "x"/)]);
});

test('picks a sheet, and says which there are', async () => {
  const path = await workbook({
    Notes: [['Read me'], ['Exported today']],
    Sales: [
      ['a', 'b'],
      [1, 2],
    ],
  });
  await expect(read(xlsxReader(path))).rejects.toThrow(/also has the sheets "Sales"/);
  await expect(read(xlsxReader(path, { sheet: 'Sale' }))).rejects.toThrow(/Did you mean "Sales"/);
  for (const sheet of ['sales', 2]) expect(await items(xlsxReader(path, { sheet }))).toEqual([{ a: '1', b: '2' }]);
});

test('resumes in a workbook that was mended further down and saved again', async () => {
  const saved = (first: string, second: string) =>
    workbook({
      Data: [
        ['a', 'b'],
        [first, 1],
        [second, 2],
      ],
    });
  const from = (await read(xlsxReader(await saved('x', 'bad')), { limit: 1 })).positions[0];
  expect((await read(xlsxReader(await saved('x', 'good')), { from })).items).toEqual([{ a: 'good', b: '2' }]);
  await expect(read(xlsxReader(await saved('y', 'good')), { from })).rejects.toThrow(InputChangedError);
});

test('a formula gives its result, and without one is rejected', async () => {
  const path = await withSheet('<row><c><f>1+1</f><v>2</v></c></row><row><c><f>1+2</f></c></row>');
  const { items, messages } = await read(xlsxReader(path, { columns: ['n'] }));
  expect([items, messages]).toEqual([[{ n: '2' }], [expect.stringMatching(/row 2: cell 1 is a formula/)]]);
});

test('refuses what is not a sound workbook', async () => {
  await expect(read(xlsxReader(file('a,b\n')))).rejects.toThrow(/not an xlsx workbook/);
  await expect(read(xlsxReader(await withSheet(' '.repeat(30_000_000))))).rejects.toThrow(/would expand to 29 MiB/);
  await expect(read(xlsxReader(await withSheet('', '<!DOCTYPE x [<!ENTITY a "b">]>')))).rejects.toThrow(/DOCTYPE/);
  await expect(read(xlsxReader(await withSheet('<row r="4000000000"/>')))).rejects.toThrow(/row 4000000000/);
});

test('another library reads what is written, and text stays text', async () => {
  const path = join(scratchFolder(), 'out.xlsx');
  const day = new Date('2026-01-31T09:30Z');
  await write(xlsxWriter(path, { sheet: 'R & D' }), [
    { text: '=1+1', none: null, id: 2n ** 60n, n: 1.5, day, ok: true },
  ]);
  expect(await readSheet(path, 'R & D')).toEqual([
    ['text', 'none', 'id', 'n', 'day', 'ok'],
    ['=1+1', null, '1152921504606846976', 1.5, day, true],
  ]);
  await expect(write(xlsxWriter(path), [{ a: 'x'.repeat(40_000) }])).rejects.toMatchObject({ itemIndex: 0 });
});
