const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

export const SHEET_PART = 'xl/worksheets/sheet1.xml';

/** A cell's attribute for each style in `STYLES`. */
export const STYLE = { title: ' s="1"', date: ' s="2"', dateTime: ' s="3"' };

const style = (numberFormat: number, font: number): string =>
  `<xf numFmtId="${numberFormat}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;

const STYLES = [
  `<styleSheet ${MAIN}><numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/>`,
  '<numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>',
  '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>',
  '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>',
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
  `<cellXfs count="4">${style(0, 0)}${style(0, 1)}${style(164, 0)}${style(165, 0)}</cellXfs>`,
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
].join('');

function relationships(targets: [type: string, target: string][]): string {
  const each = targets.map(
    ([type, to], n) => `<Relationship Id="rId${n + 1}" Type="${RELATIONS}/${type}" Target="${to}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

const contentType = (part: string, type: string): string =>
  `<Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** Every part of a workbook but its one sheet. */
export function workbookParts(sheetName: string): [name: string, xml: string][] {
  const types = [
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    contentType('xl/workbook.xml', 'sheet.main'),
    contentType('xl/styles.xml', 'styles'),
    `${contentType(SHEET_PART, 'worksheet')}</Types>`,
  ];
  const sheets = `<sheets><sheet name="${sheetName}" sheetId="1" r:id="rId1"/></sheets>`;
  return Object.entries({
    '[Content_Types].xml': types.join(''),
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">${sheets}</workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
  }).map(([name, xml]) => [name, DECLARATION + xml]);
}

/** Keeps the titles in view, and makes the columns wide enough for a date with its time. */
export function sheetOpening(titles: readonly string[] | undefined): string {
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  const view = titles ? `<sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>` : '';
  return `${DECLARATION}<worksheet ${MAIN}>${view}<sheetFormatPr defaultColWidth="20" defaultRowHeight="15"/><sheetData>`;
}
