export const xmlDeclaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const mainNamespace = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

const packageNamespace = 'http://schemas.openxmlformats.org/package/2006';
const relationships = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const contentType = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const numberFormats = {
  general: 'General',
  text: '@',
  integer: '#,##0',
  oneDecimal: '0.0',
  twoDecimals: '0.00',
  date: 'yyyy/mm/dd',
  time: 'hh:mm',
  duration: '[h]:mm:ss',
};

export type CellFormat = keyof typeof numberFormats;

const formats = Object.keys(numberFormats) as CellFormat[];
const firstCustomFormatId = 164;

/** The `s` attribute of a cell. */
export function styleOf(format: CellFormat | 'header'): number {
  return format === 'header' ? formats.length : formats.indexOf(format);
}

function formatId(format: CellFormat): number {
  const builtIn: Partial<Record<CellFormat, number>> = { general: 0, text: 49 };
  return builtIn[format] ?? firstCustomFormatId + formats.indexOf(format);
}

function styles(): string {
  const custom = formats
    .filter((format) => formatId(format) >= firstCustomFormatId)
    .map((format) => `<numFmt numFmtId="${formatId(format)}" formatCode="${numberFormats[format]}"/>`);
  const cells = formats.map(
    (format) =>
      `<xf numFmtId="${formatId(format)}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>`,
  );

  return `<styleSheet xmlns="${mainNamespace}">
    <numFmts count="${custom.length}">${custom.join('')}</numFmts>
    <fonts count="2">
      <font><sz val="11"/><name val="Yu Gothic"/></font>
      <font><b/><sz val="11"/><color rgb="FFFFFFFF"/><name val="Yu Gothic"/></font>
    </fonts>
    <fills count="3">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
      <fill><patternFill patternType="solid"><fgColor rgb="FF0B6B6B"/></patternFill></fill>
    </fills>
    <borders count="1"><border/></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="${cells.length + 1}">
      ${cells.join('')}
      <xf numFmtId="49" fontId="1" fillId="2" borderId="0" xfId="0" applyFont="1" applyFill="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`;
}

const sheetFile = (index: number): string => `worksheets/sheet${index + 1}.xml`;
export const sheetPath = (index: number): string => `xl/${sheetFile(index)}`;
export const workbookPath = 'xl/workbook.xml';
export const stringsPath = 'xl/sharedStrings.xml';

/** A sheet with the range of its filter, such as `A1:C9`. The name is our own word, never a user's. */
export interface SheetEntry {
  name: string;
  filtered: string;
}

/** Each filter's range also gets the name that Excel gives it, without which some versions hang on sorting. */
export function workbookXml(sheets: SheetEntry[]): string {
  const entries = sheets.map(
    ({ name }, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="rId${i + 3}"/>`,
  );
  const filters = sheets.map(({ name, filtered }, i) => {
    const range = `'${name}'!${filtered.replace(/[A-Z]+|\d+/g, (part) => `$${part}`)}`;
    return `<definedName name="_xlnm._FilterDatabase" localSheetId="${i}" hidden="1">${range}</definedName>`;
  });
  return `${xmlDeclaration}<workbook xmlns="${mainNamespace}" xmlns:r="${relationships}">
    <bookViews><workbookView/></bookViews>
    <sheets>${entries.join('')}</sheets>
    <definedNames>${filters.join('')}</definedNames>
  </workbook>`;
}

/** The parts that do not depend on any cell, by path. */
export function fixedParts(sheetCount: number): Record<string, string> {
  const eachSheet = (xml: (index: number) => string): string =>
    Array.from({ length: sheetCount }, (_, index) => xml(index)).join('');
  return {
    '[Content_Types].xml': `<Types xmlns="${packageNamespace}/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>
      <Override PartName="/${workbookPath}" ContentType="${contentType}.sheet.main+xml"/>
      <Override PartName="/xl/styles.xml" ContentType="${contentType}.styles+xml"/>
      <Override PartName="/${stringsPath}" ContentType="${contentType}.sharedStrings+xml"/>
      ${eachSheet((i) => `<Override PartName="/${sheetPath(i)}" ContentType="${contentType}.worksheet+xml"/>`)}
    </Types>`,
    '_rels/.rels': `<Relationships xmlns="${packageNamespace}/relationships">
      <Relationship Id="rId1" Type="${relationships}/officeDocument" Target="${workbookPath}"/>
    </Relationships>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${packageNamespace}/relationships">
      ${eachSheet((i) => `<Relationship Id="rId${i + 3}" Type="${relationships}/worksheet" Target="${sheetFile(i)}"/>`)}
      <Relationship Id="rId1" Type="${relationships}/styles" Target="styles.xml"/>
      <Relationship Id="rId2" Type="${relationships}/sharedStrings" Target="sharedStrings.xml"/>
    </Relationships>`,
    'xl/styles.xml': styles(),
  };
}
